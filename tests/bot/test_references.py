import pytest

from tests.references import DOCS, PAGES


@pytest.mark.parametrize("name", PAGES)
def test_the_reference_matches_the_code(name):
    assert (DOCS / name).read_text(encoding="utf-8") == PAGES[name](), "Run `make docs`."
