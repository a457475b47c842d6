from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from engine.markup import as_text, fenced, inert, plain

HOSTILE = st.lists(
    st.sampled_from(["`", "```", "*", "_", "[a](http://b)", "<@1>", "\n", "\\", " ", "x", "# ", "\x1b["])
).map("".join)


def kinds(markdown):
    tokens = MarkdownIt().parse(markdown)
    return {each.type for token in tokens for each in (token, *(token.children or ()))}


@given(HOSTILE)
def test_plain_text_activates_no_markup_and_reads_the_same(text):
    assert kinds(f"said {plain(text)}") <= {"paragraph_open", "inline", "text", "paragraph_close"}
    assert as_text(plain(text)) == " ".join(text.replace("\x1b", "").split())


@given(HOSTILE)
def test_fenced_text_cannot_close_its_fence(text):
    assert fenced(text).count("```") == 2
    assert kinds(fenced(text)) == {"fence"}


@given(HOSTILE)
def test_a_writers_text_makes_no_link_or_heading(text):
    assert not kinds(inert(text)) & {"link_open", "heading_open", "html_inline"}


def test_a_writers_code_is_left_as_code():
    assert inert("Is `a[0] * 2` <b>big</b>?") == r"Is `a[0] * 2` \<b\>big\</b\>?"
