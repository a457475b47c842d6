import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.parsing import parse_message
from engine.chat import File

CASES = [json.loads(line) for line in (Path(__file__).parent / "messages.jsonl").read_text().splitlines()]
PY = "def f(xs):\n    return xs[0]"
JS = "function f(a, b) {\n  return a || b || 0;\n}"
JAVA = "public int f(int a) {\nreturn a;\n}"
CPP = "#include <vector>\nusing namespace std;\n\nint f(vector<int>& v)\n{\n    return v[0];\n}"
GO = "func f(xs []int) int {\n\treturn xs[0]\n}"


def read(text, platform="discord", files=()):
    parsed = parse_message(text, files, platform=platform)
    return parsed.prose, [(block.language, block.source) for block in parsed.code]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_messages_as_people_send_them(case):
    files = [File(name=file["name"], content=file["content"].encode()) for file in case.get("files", [])]
    code = [(block["language"], block["source"]) for block in case["expect"]["code"]]
    assert read(case["text"], case["platform"], files) == (case["expect"]["prose"], code)


@pytest.mark.parametrize(
    "wrapping",
    [
        "```\n{}\n```", "```{}```", "``` {} ```", "````\n{}\n````", "````\n{}\n```", "~~~\n{}\n~~~", "{}",
        "||```\n{}\n```||", "|| ```\n{}\n``` ||", "`{}`", "``{}``", "\u2068```\n{}\n```\u2069",
        "```code\n{}```",
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    ("language", "source"), [("python", PY), ("javascript", JS), ("java", JAVA), ("cpp", CPP), ("go", GO)]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_code_is_found_however_it_is_wrapped(wrapping, language, source, newline):
    text = f"my try:\n{wrapping.format(source)}\nO(1), I think".replace("\n", newline)
    assert read(text) == ("my try:\nO(1), I think", [(language, source)])


@pytest.mark.parametrize(
    ("text", "prose", "code"),
    [
        ("```sql\nSELECT 1\n```", "", [(None, "SELECT 1")]),
        ("```sql SELECT 1```", "", [(None, "SELECT 1")]),
        ("```text\nclient -> cache -> db\n```", "", [(None, "client -> cache -> db")]),
        ("```\nSELECT\n  name FROM users\n```", "", [(None, "SELECT\n  name FROM users")]),
        (f"```pyhton\n{PY}\n```", "", [("python", PY)]),
        (f"```Python3 \n{PY}\n```", "", [("python", PY)]),
        ("```py = 3\nprint(py)```", "", [("python", "py = 3\nprint(py)")]),
        ("```py\n    def f():\n        pass\n```", "", [("python", "def f():\n    pass")]),
        ('```py\nprint("```")\n```', "", [("python", 'print("```")')]),
        ("````py\ns = '''\n```\n'''\n````", "", [("python", "s = '''\n```\n'''")]),
        ("```js\nconst s = `a````", "", [("javascript", "const s = `a`")]),
        ("```py\nx = (1\n> 0)\n```", "", [("python", "x = (1\n> 0)")]),
        (f"```py\n{PY}\n``````js\n{JS}```", "", [("python", PY), ("javascript", JS)]),
        (f"```\npython\n{PY}\n```", "", [("python", PY)]),
        (f"```py\n{PY}\n``", "", [("python", PY)]),
        ("```js [1].map(f)```", "", [("javascript", "[1].map(f)")]),
        (f"{PY}\nreturn the first one, basically", "return the first one, basically", [("python", PY)]),
        ("|| a heap ||", "a heap", []),
        ("empty ```\n```", "empty", []),
        ("`def f(x): return x`", "", [("python", "def f(x): return x")]),
        (f"here it is: {PY}", "here it is:", [("python", PY)]),
        (f"<@1> {PY}", "", [("python", PY)]),
        (f"||{PY}||", "", [("python", PY)]),
        (f"ok\n{PY}\n\nprint(f([1]))\ndone", "ok\ndone", [("python", f"{PY}\n\nprint(f([1]))")]),
        (f"{PY}\ntime = O(n)", "time = O(n)", [("python", PY)]),
        ("n = int(input())\nprint(n * 2)", "", [("python", "n = int(input())\nprint(n * 2)")]),
        ("def f(x)\n    return x", "", [("python", "def f(x)\n    return x")]),
        ("mine\n>>> yours\nand more of yours", "mine", []),
        ("> one\nfirst\n> two\nsecond", "first\nsecond", []),
        ("> ```py\n> def f(): ...\n> ```\nwhy?", "why?", []),
        ("||a heap|| or `a || b || c`", "a heap or `a || b || c`", []),
        ("ask <@&5> in <#6>", "ask @role in #channel", []),
    ],
)
def test_discord_messages(text, prose, code):
    assert read(text) == (prose, code)


@pytest.mark.parametrize(
    "text",
    [
        "users = 1000000\nqps = users / 86400",
        "class imbalance is the problem:\n  most rows are negative",
        "import the data first\nthen print it",
        "def not, that would be O(n^2)",
        "function calls (like this) are slow",
        "for each x in nums:\n  if x is in the set then stop",
        "I'd start with `def f(x):` and go on",
        "use a ```dict``` here",
        ">5 replicas is too many",
        "true if a || b || c",
        "O(n)",
        "# Plan\n- shard by user\n- cache reads",
    ],
)
def test_prose_stays_prose(text):
    assert read(text) == (text, [])


@pytest.mark.parametrize(
    ("tag", "typed", "meant"),
    [
        ("py", 'say("“hi” it’s\xa0me")  # don’t “touch”', None),
        ("py", '"""It’s “fine”.\n"""', None),
        ("js", "s.replace(/[“”]/g, `‘`); // it’s", None),
        ("py", 'a = “it’s” + "“kept”"', 'a = "it’s" + "“kept”"'),
        ("py", 'a = “x" + "y”', 'a = "x" + "y"'),
        ("py", "a = “”.join(b) + ‘’", "a = \"\".join(b) + ''"),
        ("py", "a = n // 2 + len(‘#’) + len(“b”)", "a = n // 2 + len('#') + len(\"b\")"),
        ("py", "a = ‘say “hi”’", "a = 'say “hi”'"),
        ("py", "a = f“{d[‘k’]}”", "a = f\"{d['k']}\""),
        ("py", "“””Doc\nmore”””", '"""Doc\nmore"""'),
        ("cpp", "#include “a.h”\nchar c = ‘a’; i—;", "#include \"a.h\"\nchar c = 'a'; i--;"),
        ("js", "f(…xs,\u200b\xa0'\xa0')", "f(...xs, '\xa0')"),
    ],
)
def test_typography_is_repaired_outside_strings_and_comments(tag, typed, meant):
    parsed = parse_message(f"```{tag}\n{typed}\n```", platform="discord")
    assert parsed.code[0].source == (meant or typed)
    assert bool(parsed.notices) == bool(meant)


@pytest.mark.parametrize(
    ("text", "prose", "code"),
    [
        ('```print("&amp;lt;")```', "", [("python", 'print("&lt;")')]),
        ('```print("<https://a.io/?x&amp;y>")```', "", [("python", 'print("https://a.io/?x&y")')]),
        (
            "def f(a):\n    return <http://a.id|a.id> &lt; 3",
            "",
            [("python", "def f(a):\n    return a.id < 3")],
        ),
        ("mine\n&gt;&gt;&gt;yours\nyours too", "mine", []),
        ("&gt;= 3 nodes", ">= 3 nodes", []),
        ("<!here> mail <mailto:a@b.io|a@b.io> &lt;@U1&gt;", "@here mail a@b.io <@U1>", []),
    ],
)
def test_slack_messages(text, prose, code):
    assert read(text, "slack") == (prose, code)


def test_a_leading_mention_of_someone_else_is_kept():
    assert parse_message("<@2> said so", platform="discord", bot_id="1").prose == "@user said so"


def test_a_message_that_is_all_quotation_says_so():
    assert "quotation" in parse_message(">>> f(1)\n2", platform="discord").notices[0]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("big.py", b"#" * 70_000, "64 KB"),
        ("a.pdf", b"%PDF\x00\xff", "not UTF-8"),
        ("a.py", "x = 1".encode("utf-16"), "not UTF-8"),
        ("a.py", b"\n", "empty"),
    ],
    ids=["big", "binary", "utf-16", "empty"],
)
def test_an_unreadable_file_is_named_with_the_cause(name, content, cause):
    parsed = parse_message("see file", [File(name=name, content=content)], platform="slack")
    assert (parsed.prose, parsed.code) == ("see file", ())
    assert name in parsed.notices[0] and cause in parsed.notices[0]


def test_images_audio_and_other_languages_are_sorted():
    image, voice = File(name="a.PNG", content=b"\x89"), File(name="voice-message.ogg", content=b"Ogg")
    parsed = parse_message("", [image, voice, File(name="q.sql", content=b"SELECT 1")], platform="discord")
    assert (parsed.images, parsed.audio, parsed.code[0].language) == ((image,), voice, None)


def test_a_long_paste_of_bare_code_is_code():
    source = f'"""Two sum.\n\nBy hashing.\n"""\nimport sys\n\n@cache\n{PY}\n\nif __name__ == "m":\n    f([1])'
    assert read("", files=[File(name="message.txt", content=source.encode())]) == ("", [("python", source)])


@pytest.mark.timeout(20)  # a quadratic pass over one of these takes minutes
@pytest.mark.parametrize(
    "unit",
    [
        "`",
        "````a```",
        "||a ",
        "<",
        "<@",
        "“",
        '"\\',
        "‘a",
        " ",
        "\n",
        "a ",
        "x=(\n",
        "/*",
        "> \n",
        "def f(\n",
    ],
)
@pytest.mark.parametrize("start", ["", "```js\né"])
def test_repetitive_input_finishes(unit, start):
    text = start + unit * (99_000 // len(unit))
    assert len(parse_message(text, platform="discord").prose) <= len(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(["```", "`", "\n", "> ", "||", "py", " ", "“", "'", PY, "~~~", "&lt;", "<@1>"])),
    st.sampled_from(["discord", "slack", "terminal"]),
)
def test_no_mixture_yields_an_empty_block(pieces, platform):
    assert all(block.source.strip() for block in parse_message("".join(pieces), platform=platform).code)
