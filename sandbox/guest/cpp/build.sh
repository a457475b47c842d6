# Builds ./source into ./program or, given `install`, what that needs.
here=/opt/guest/cpp
cxx="g++ -std=c++20 -O1 -w -pipe -fsanitize=return -fsanitize-undefined-trap-on-error -fmax-errors=3"

if [ "$1" = install ]; then
  set -e
  cd $here
  $cxx -x c++-header plain.h &
  $cxx -x c++-header judged.h
  wait $!
  $cxx -c harness.cpp lines.cpp
  exit
fi

read -r first <source
if [ "$first" = "// judged" ]; then
  usual=judged.h least=harness.h objects=$here/harness.o
else
  usual=plain.h least=/dev/null objects=
fi
build() {
  errors=$($cxx -I $here -include "$1" -fuse-ld=gold -x c++ source -x none $objects $here/lines.o -o program 2>&1)
}
said() { printf '%s\n' "$errors"; }
build $usual && exit
# A name of theirs, such as a global `count`, can clash with a header that they never included.
if grep -q '^#include' source && said | grep -qE 'ambiguous|redeclared|redefinition|conflict'; then
  build $least && exit
fi
{ said | grep -E 'error|undefined' || said; } | head -n 10 | cut -c 1-400 >&2
exit 1
