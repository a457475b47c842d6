import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bank.schema import Figure
from engine.grading.claims import CLAIM_WORDS, is_keyword_list, passages, statements
from engine.grading.figures import estimates, read_numbers
from engine.grading.growth import growths, states_growth, states_other_growth
from engine.grading.language import is_foreign
from engine.grading.wording import normalise
from tests.engine.grading.evaluation import entries, said


def quotes(text):
    return [[claim.quote.text for claim in claims] for claims in passages(said(text))]


@given(st.text(alphabet="ab1 ,.;:\n\r\t-é", max_size=600))
def test_claims_are_verbatim_short_and_leave_no_letter_out(text):
    found = [quote for passage in quotes(text) for quote in passage]
    assert all(quote in text and len(quote.split()) <= CLAIM_WORDS and "\n" not in quote for quote in found)
    assert [char for char in "".join(found) if char.isalpha()] == [char for char in text if char.isalpha()]


def test_a_question_is_not_a_claim_but_a_hesitant_answer_is():
    assert quotes("Can I assume it is sorted? is it O(n)\na heap?") == [["a heap?"]]


@pytest.mark.parametrize(
    "text",
    ["what you do is lock the row", "do it in one pass with a set", "when it is full it doubles, right?"],
)
def test_a_statement_that_opens_like_a_question_is_kept(text):
    assert quotes(text) == [[text]]


def test_a_retraction_starts_a_new_passage():
    assert quotes("it is O(n^2), no wait, it is O(n)") == [["it is O(n^2),"], ["no wait, it is O(n)"]]


def test_a_reference_splits_into_statements_that_keep_their_headings():
    reference = "No. Traffic is bursty, e.g. video.\nSlow start:\n1. The window doubles."
    assert statements(reference) == ["No. Traffic is bursty, e.g. video.", "Slow start: The window doubles."]


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("hash, bucket, collision, load factor, O(1)", True),
        ("hash bucket collision load factor resize chaining probing", True),
        ("- hash\n- bucket\n- collision\n- load factor", True),
        ("a heap", False),
        ("hash the key, pick the bucket, walk the chain", False),
        ("sort, then sweep", False),
    ],
)
def test_keyword_lists_are_told_from_terse_answers(text, listed):
    assert is_keyword_list(text) == listed


@pytest.mark.parametrize(
    ("spellings", "order"),
    [
        (["O(n)", "o( N )", "linear", "Θ(n)"], "n"),
        (["O(n^2)", "O(n²)", "O(n**2)", "O(n*n)", "quadratic", "n squared"], "n^2"),
        (["O(n log n)", "O(nlogn)", "O(n*log(n))", "n log n", "nlogn"], "nlogn"),
        (["O(log n)", "O(log(n))", "logarithmic", "log n"], "logn"),
        (["O(V + E)", "O(e+v)"], "e+v"),
    ],
)
def test_spellings_of_a_complexity_agree(spellings, order):
    assert {growths(normalise(spelling)) for spelling in spellings} == {frozenset({(order, None)})}


@pytest.mark.parametrize(
    ("text", "same", "other"),
    [
        ("O(n) time, O(1) space", True, False),
        ("O(n) time O(1) space", True, False),
        ("O(n) for both time and memory", True, False),
        ("quadratic time and linear space", False, True),
        ("constant memory", False, False),
        ("O(k), where k is the length", False, False),
    ],
)
def test_a_complexity_is_compared_with_that_of_the_same_resource(text, same, other):
    pair = normalise(text), normalise("The running time is O(n).")
    assert (states_growth(*pair), states_other_growth(*pair)) == (same, other)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1.2k", 1200),
        ("3 million", 3e6),
        ("40 TB", 40e12),
        ("40TB/year", 40e12),
        ("1e6", 1e6),
        ("12,000 a second", 12_000),
        ("12 000", 12_000),
        ("1,5 GB", 1.5e9),
        ("2 x 10^6", 2e6),
        ("half a million", 5e5),
        ("three hundred thousand", 3e5),
        ("twenty-five thousand", 25_000),
        ("200 ms", 200),
        ("30-40 gigabytes", 30e9),
        ("5 books", 5),
    ],
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert read_numbers(text)[0].readings[0] == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "hits"),
    [
        ("100M a day / 86,400 = about 1,200 a second, so 3,600 at peak", True),
        ("100 million, 86400 seconds, 1200 a second", True),
        ("10, 100, 1000, 10000", False),
        ("maybe 100 qps or 1,200 qps or 50k qps", False),
        ("the 1,000 servers you mentioned", False),
    ],
)
def test_working_counts_but_guesses_and_given_numbers_do_not(text, hits):
    numbers = estimates(text, given="100 million a day on 1,000 servers")
    assert any(number.within(Figure(low=700, high=2000)) for number in numbers) == hits


@pytest.mark.parametrize(
    "text",
    [
        "用哈希表，查找是 O(1)",
        "Нужно заблокировать строку",
        "usaría un bloqueo de fila para que el segundo espere",
        "Man sperrt die Zeile, damit der zweite wartet und nicht bucht",
        "on verrouille la ligne pour que le second attende",
        "row ko lock karte hain aur doosra wait karta hai",
    ],
)
def test_other_languages_are_recognised(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    ["asdfgh jkl qwpoeiru zxcv", "O(n)", "Θ(n) with α", "a naïve café", "du -sh, then ps aux", "👍", ""],
)
def test_mashing_and_notation_are_not_another_language(text):
    assert not is_foreign(text)


def test_no_answer_in_the_evaluation_set_is_taken_for_another_language():
    texts = [answer.utterance.text for entry in entries() for answer in entry.answers.values()]
    assert [text for text in texts if is_foreign(text)] == []
