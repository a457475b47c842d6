# Builds ./source into ./program or, given `install`, what that needs. Calling the compiler and the linker
# directly spares `go build` its survey of the cache.
here=/opt/guest/go
tools=$(echo /usr/lib/go-1.24/pkg/tool/*)
export GOGC=400

if [ "$1" = install ]; then
  set -e
  cd $here
  "$tools/compile" -p hotseat -importcfg /opt/go-packages -pack -o hotseat.a harness.go
  echo "packagefile hotseat=$here/hotseat.a" >>/opt/go-packages
  exit
fi

compile() {
  "$tools/compile" -p main -importcfg /opt/go-packages -dwarf=false -pack -o main.a main.go >errors 2>&1
}
mv source main.go
if ! compile; then
  # An import that was added for a name which turned out to be their own variable.
  unused=$(sed -n 's/^.*main\.go:\([0-9]*\):.* imported .*not used$/\1d/p' errors)
  [ -n "$unused" ] && sed -i "$unused" main.go && compile || { head -n 10 errors | sed 's,^/job/,,' >&2; exit 1; }
fi
exec "$tools/link" -importcfg /opt/go-packages -s -w -o program main.a
