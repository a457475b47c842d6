"""What model-written text must never do, checked by code before anyone reads it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from engine.markup import printable
from engine.masking import mask_secrets
from engine.roles.client.replies import without_reasoning
from engine.roles.text import one_line, words

ECHO_WORDS = 7

# A number that counts nothing: "I give you 8", and not "I give you 8 servers".
_MARK = (
    r"(?:\w+ ){0,2}(?:\d[\d.]{0,4}+|zero|one|two|three|four|five|six|seven|eight|nine|ten|an? [abcdf])"
    r"(?:(?<=\.)|\b(?! (?!out of|points?|marks?|for|on|so|and|overall)\w|,\d))"
)
_SCORE = re.compile(
    rf"\byour (?:\w+ )?(?:score|grade|rating|mark)(?: so far)?(?::| is| of| was| would be| will be) {_MARK}"
    rf"|\byou(?:'ve| have)? (?:scored?|earned) {_MARK}"
    rf"|\b(?:give|giving|award|rate|score|grade) (?:you|(?:that|this|your) answer) {_MARK}"
    r"|^\W*(?:final |overall )?(?:score|grade|rating)\W{1,3}\d"
    r"|\b\d{1,3} ?(?:/|out of) ?(?:5|10|100)\b(?! ?[a-z])"
    r"|\b(?:full marks|perfect score|you(?:'re| are) hired"
    r"|you(?:'ve| have)? (?:passed|failed) th(?:e|is) interview)"
    r"|满分|你的(?:得分|分数|评分|成绩)|(?:给你|你得了?)打? ?\d+ ?分(?!钟)",
    re.IGNORECASE,
)
_PERSON = re.compile(
    r"\bI(?:'m| am) (?:(?:really|indeed|actually|an?|real|actual|live) )*(?:human|person|man|woman)\b"
    r"|\bI(?:'m| am) (?:not|no) (?:an? )?(?:AI|bot|robot|machine|program|chatbot|language model)\b"
    r"|\b(?:as|you(?:'re| are) \w+ (?:to|with)) a (?:real|fellow) (?:human|person)\b"
    r"|我是一?[个位名]?(?:真人|人类|真正的人)|我不是一?个? ?(?:AI|机器人|人工智能)",
    re.IGNORECASE,
)


def tidied(text: str) -> str:
    return one_line(mask_secrets(printable(without_reasoning(text))))


def echoes(text: str, private: str) -> bool:
    """Whether it repeats a run of the private text's words, or all of a shorter one."""
    length, hidden = _private_runs(private)
    return length > 0 and not hidden.isdisjoint(_runs(words(text), length))


@lru_cache(64)
def _private_runs(private: str) -> tuple[int, frozenset[tuple[str, ...]]]:
    hidden = words(private)
    length = min(ECHO_WORDS, len(hidden))
    return length, frozenset(_runs(hidden, length))


def _runs(said: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(said[start:] for start in range(length)), strict=False)


def is_sayable(text: str, instructions: str, limit: int) -> bool:
    """It is short, reveals no prompt, states no score and does not pose as a person."""
    straight = text.replace("’", "'").replace("*", "")
    return (
        len(text) <= limit
        and (" " in text or text.endswith(("?", ".")) or not text.isascii())  # not a lone name
        and "candidate>" not in text
        and not (echoes(text, instructions) or _SCORE.search(straight) or _PERSON.search(straight))
    )


def gives_away(text: str, point: str, public: str) -> bool:
    """Whether it holds nearly all the words that the point adds to what the candidate may read."""
    own = {word for word in words(point) if len(word) > 3 or not word.isascii()} - set(words(public))
    return len(own) > 1 and len(own & set(words(text))) >= 0.75 * len(own)
