"""Find code that was pasted with no fence, or between single backticks.

Taking a sentence for code would keep it from the grader, so a passage must earn the name.
"""

import keyword
import re
from collections.abc import Iterator

from adapters.parsing.fences import Fenced
from adapters.parsing.repair import guess_language, repair
from sandbox.languages import parses

_LONGEST_HEADER = 300
_DEFINITION = re.compile(
    r"""(?:async\ )?def\ \w+\ ?\(
      | (?:(?:public|final|abstract|export)\ )*(?:class|struct|interface)\ \w+
          (?:\ ?\([\w.,\[\]=\ ]*\)|<[\w,\ ]+>)?(?::\s*(?:\#|$)|(?:\ (?:extends|implements|:)\ [^{]*)?\s*\{)
      | (?:export\ (?:default\ )?)?(?:async\ )?function\*?\ \w+\ ?\([^)]*\)\s*(?:\{|$)
      | (?:const|let|var)\ \w+\ ?=\ ?(?:async\ )?(?:function\b|(?:\([^)]*\)|\w+)\ ?=>)
      | func\ (?:\([^)]*\)\ )?\w+[(\[]
      | type\ \w+\ struct\b
      | (?!else|return)(?:[\w:<>\[\],*&]++\ ++){1,6}[*&]?\w++\ ?\([^()]*\)\s*(?:const\s*|throws\ [\w,\ ]+)?\{
    """,
    re.VERBOSE,
)
_PREAMBLE = re.compile(
    r"""import\ (?:static\ )?[\w.*]+(?:\ as\ \w+)?(?:,\ ?[\w.]+)*;?$ | import\ [("{] | import\ .*\ from\ ["']
      | from\ [\w.]+\ import\ | package\ [\w.]+;?$ | using\ namespace\ | template\ ?< | ["']use\ strict
      | @(?!user$|here$)[\w.]+(?:\(.*)?$ | \# | // | /\* | \"\"\"
      | (?:public\ )?(?:class|struct)\ [A-Z]\w*$
      | (?:(?:public|private|static)\ )*(?:int|void|bool|boolean|long|double|[sS]tring|vector<.*>)
          (?:\[\])*\ \w+\([^()]*\)$
    """,
    re.VERBOSE,
)
_STATEMENT = re.compile(
    r"""(?:(?:const|let|var)\ .+?|[\w.\[\]]++(?:,\ ?\w++)*+(?::\ [\w\[\],\ ]+?)?)\ ?[-+*/:]?=(?!=)
      | [\w.]+\( | (?:for|while|if|with)\b.*[:{]$ | (?:elif\ .*|else|try|except.*|finally):$
      | assert\ | [{})\]] | .*[)\]\d];$
    """,
    re.VERBOSE,
)
_SCRIPT = re.compile(
    r"^\s*(?:print|console\.log|System\.out\.print\w*|fmt\.Print\w*)\(|^(?:for|while)\b.*[:{]\n[ \t]",
    re.MULTILINE,
)
_LITERAL = re.compile(r"""["“”][^"“”]*["“”]?|['‘’][^'‘’]*['‘’]?|(?:#|//).*""")
_WORD_PAIR = re.compile(r"\b([A-Za-z]++) (?=([A-Za-z]++)\b)")
_KEYWORDS = {*keyword.kwlist, "const", "let", "var", "new", "of", "function", "typeof", "range", "int"}
_SENTENCE = re.compile(r"(?:[\w'’]++,? ){3,}+[\w'’]++[.?!]*")
_INLINE = re.compile(r"(?<!`)(``?)([^`]++)\1(?!`)")
_LEAD_IN = re.compile(r"^([A-Za-z][\w ,'’]{0,80}:) +(?=(?:def|function|func) \w+\()", re.MULTILINE)


def split_unfenced(text: str) -> Iterator[str | Fenced]:
    start = 0
    for span in _INLINE.finditer(text):
        if _is_whole_definition(span[2]):
            yield from _split_lines(text[start : span.start()])
            yield Fenced(span[2].strip(" "))
            start = span.end()
    yield from _split_lines(text[start:])


def _is_whole_definition(source: str) -> bool:
    lines = source.strip().split("\n")
    return (_opens_code if len(lines) > 1 else _defines)(lines[0]) and _is_program(lines)


def _split_lines(text: str) -> Iterator[str | Fenced]:
    lines = _LEAD_IN.sub("\\1\n", text).split("\n")
    start = index = 0
    while index < len(lines):
        if not _opens_code(lines[index]):
            index += 1
            continue
        end = _end_of_code(lines, index)
        if _is_program(lines[index:end]):
            yield "\n".join(lines[start:index])
            yield Fenced("\n".join(lines[index:end]))
            start = end
        index = end
    yield "\n".join(lines[start:])


def _head(line: str) -> str:
    return line.replace("\xa0", " ").strip()[:_LONGEST_HEADER]


def _defines(line: str) -> bool:
    return bool(_DEFINITION.match(_head(line)))


def _opens_code(line: str) -> bool:
    head = _head(line)
    if _DEFINITION.match(head) or _PREAMBLE.match(head):
        return True
    bare = _LITERAL.sub("''", head).removesuffix("''").rstrip()
    if not _STATEMENT.match(bare) or re.search(r"\bO\(", bare):
        return False
    return bare.endswith((";", "{")) or all(_KEYWORDS & {*pair} for pair in _WORD_PAIR.findall(bare))


def _end_of_code(lines: list[str], start: int) -> int:
    end, depth, closer = start + 1, 0, ""
    for index in range(start, len(lines)):
        line = lines[index]
        if not line.strip():
            continue
        goes_on = (depth > 0 or line.startswith("return ")) and not _SENTENCE.fullmatch(line)
        if not (closer or goes_on or line[0].isspace() or _opens_code(line)):
            break
        end = index + 1
        if closer:
            closer = "" if closer in line else closer
        elif line.count('"""') % 2:
            closer = '"""'
        elif line.lstrip().startswith("/*") and "*/" not in line:
            closer = "*/"
        else:
            bare = _LITERAL.sub("", line)
            depth += bare.count("{") - bare.count("}")
    return end


def _is_program(lines: list[str]) -> bool:
    source = "\n".join(lines)
    defines = any(map(_defines, source.replace("\n{", " {").split("\n")))
    if defines and len(lines) > 1:
        return True  # even if broken: its author wants the compiler's message
    if not (defines or _SCRIPT.search(source)) or source.rstrip().endswith((":", "{")):
        return False
    language = guess_language(source)
    return language is not None and parses(repair(source, language).source, language)
