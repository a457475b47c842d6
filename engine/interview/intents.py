"""What a message is for. Not everything that a candidate types is an answer.

A phrase counts only when it is the whole message: "not sure" gives up, "not sure, maybe a lock" answers.
"""

import re
import unicodedata
from enum import StrEnum, auto


class Intent(StrEnum):
    ANSWER = auto()
    HINT = auto()
    SKIP = auto()
    RUN = auto()
    SCORE = auto()
    PAUSE = auto()
    RESUME = auto()
    END = auto()
    GOOD = auto()
    FLAG = auto()
    REGRADE = auto()
    HELP = auto()
    REPEAT = auto()
    WAIT = auto()
    STUCK = auto()
    DONE = auto()
    CHATTER = auto()
    WHO = auto()
    TELL_ME = auto()


_LONGEST_PHRASE = 120
_LONGEST_QUESTION_WORDS = 35


def _any(*options: str) -> str:
    return f"(?:{'|'.join(options)})"


# Patterns are matched against lower-case words, with the punctuation and apostrophes taken out.
_FILLER = _any(
    "ok|okay|oh|ah|u+h+|u+m+|h+m+|er+m?|ugh|well|so|yeah|lol|haha|then|now|here|again|sir",
    "sorry|please|pls|plz|thanks|honestly|actually|really|just|sadly|tbh|to be honest|im afraid|at all",
)
_MAY_I = _any(
    "(?:can|could|may|shall) (?:i|we|you|u) ",
    "(?:i want|i need|i would like|id like) (?:to )?",
    "lets |ill |",
)
_IT = "(?: (?:it|this|that|the)(?: one| question)?)?"
_MOMENT = r"(?:a |one |two |\d+ |a few |a couple(?: of)? )?(?:more )?(?:min(?:ute)?|sec(?:ond)?|moment|bit)s?"
_DONT_KNOW = (
    "(?:no+ |nope )?(?:(?:i|im|ive|i am) )?(?:(?:really|honestly|still|have|got|totally|completely) )*"
    + _any(
        "no (?:idea|clue)|not a clue|dunno|idk|beats me|stuck|lost|forg[eo]t|give up",
        "(?:dont|do not|cant|cannot) (?:really )?(?:know|remember|recall|think of (?:anything|one|any))",
        "not (?:really |too )?(?:sure|familiar)|blanking|drawing a blank|nothing comes to mind",
        "never (?:heard of|used|seen|done)",
    )
    + f"(?: about| on| with)?{_IT}"
    + _any(
        f" how to (?:do|start|solve|answer){_IT}",
        " where to (?:start|begin)| what to (?:do|say)| the answer| how| why|",
    )
)
_PHRASES = {
    Intent.HINT: _any(
        f"(?:{_DONT_KNOW} )?{_MAY_I}(?:get |have |give me |gimme |use |got )?"
        "(?:a |an |any |another |one more |some )?(?:small |little )?(?:hints?|clue|nudge)",
        "(?:给个)?提示",
    ),
    Intent.SKIP: _any(
        (
            f"(?:{_DONT_KNOW} )?{_MAY_I}(?:skip{_IT}|pass(?: on{_IT})?|move on|"
            "(?:go to the )?next (?:question|one))"
        ),
        "跳过|下一题",
    ),
    Intent.RUN: "run(?: it| this| that| my code| the (?:examples|tests|code))?",
    Intent.SCORE: _any("(?:whats |what is |show |show me )?(?:my |the )?score|how am i doing|分数")
    + "(?: so far)?",
    Intent.PAUSE: _any(
        f"{_MAY_I}pause(?: the interview)?(?: for {_MOMENT})?", f"{_MAY_I}(?:take )?a break|brb|暂停"
    ),
    Intent.RESUME: f"{_MAY_I}(?:resume|unpause|carry on)|(?:im|i am) back|继续",
    Intent.END: _any(
        f"{_MAY_I}(?:end|stop|quit|exit|finish|wrap up)(?: (?:the |this )?(?:interview|session))?",
        "i (?:have|need|got) to go|gotta go|结束",
    ),
    Intent.GOOD: "mark(?: it| this)?(?: as)? good",
    Intent.FLAG: "flag (?:this|this question|question|it as wrong|as wrong)",
    Intent.REGRADE: "regrade|grade (?:it|this|them|my answers)",
    Intent.HELP: "help|commands|what can i (?:say|type|do)|how does this work",
    Intent.REPEAT: _any(
        f"{_MAY_I}(?:please )?(?:(?:repeat|rephrase|restate){_IT}|say that)",
        "come again|pardon|what|huh|(?:what was|what is|whats) the question|what do you mean",
        f"i (?:dont|didnt|do not) (?:understand|get|follow|catch){_IT}",
        "再说一遍|请重复",
    ),
    Intent.WAIT: _any(
        f"(?:wait |hold on |hang on )?{_MAY_I}(?:give me|gimme|have|get|take|i need) {_MOMENT}(?: to think)?",
        f"(?:let me|lemme) (?:think|see)(?: about{_IT})?(?: (?:for )?{_MOMENT})?",
        "(?:a |one )?(?:sec|moment)|(?:a|one) min|a minute|a second|hold on|hang on|wait",
        "(?:im |still )?(?:thinking|working on it|typing|coding)",
        "等一下|稍等|让我想想",
    ),
    Intent.STUCK: f"{_DONT_KNOW}(?: {_DONT_KNOW})?|我?不知道|我?不会|不清楚",
    Intent.DONE: _any(
        (
            "(?:i think )?(?:thats|that is) (?:all|it|everything|my answer)(?: (?:i|ive) (?:have|know|got|"
            "can think of))?"
        ),
        "(?:im |i am )?done|nothing (?:else|more|to add)",
        "(?:as |like )?i (?:already |just )?said(?: that| it| so)?(?: already)?",
    ),
    Intent.CHATTER: _any(
        (
            f"|{_FILLER}|(?:hi|hello|hey)(?: there)?|thank you|thx|ty|cool|great|nice|got it|i see|alright|"
            "sure|k"
        ),
        (
            "(?:im |i am )?ready|lets (?:go|start|begin)|start|sounds good|makes sense|(?:good|great|"
            "nice) question"
        ),
        "你好|好的|谢谢",
    ),
    Intent.WHO: (
        "(?:are|r) (?:you|u) (?:an? )?(?:real )?(?:human|person|bot|ai|robot|real)(?: or .*)?|who are you"
    ),
    Intent.TELL_ME: _any(
        (
            f"{_MAY_I}(?:(?:tell|give|show) me|whats|what is|what was|see) the (?:right |"
            "correct )?(?:answer|solution)"
        ),
        "(?:is|was) (?:that|this|it) (?:right|correct)|am i (?:right|correct|close)",
    ),
}
_PATTERNS = {
    intent: re.compile(f"(?:{_FILLER} )*(?:{phrase})(?: {_FILLER})*") for intent, phrase in _PHRASES.items()
}
# Each is a natural reply to "and what does it do then?".
_TERSE_ANSWER = re.compile(r"yeah|(?:(?:just|then|so) )+(?:stop|exit|quit|end|finish|pass|skip(?: it)?|wait)")
_EMOJI_NAME = re.compile(r":[a-z_]+:")
_RUN_WITH_INPUT = re.compile(
    r"[/!]?run(?: (?:it|this))?(?: (?:on|with))?:?\s+`*((?:[-\d\[({\"'“‘]|\w+\s*=).*?)`*", re.I | re.S
)
_DISPUTE = re.compile(r"[/!]?dispute\s+(?:fact\s+)?f?(\d{1,4})\b", re.I)
_SENTENCE = re.compile(r"[^.!?？\n]+(?:\.\w[^.!?？\n]*)*[.!?？]*")
_OPENER = f"(?:(?:{_FILLER}|and|but|also|wait|first|(?:quick )?question|to (?:clarify|confirm|check)) )*"
_ASKS_UNMARKED = re.compile(
    _OPENER
    + _any(
        "(?:can|could|should|may|will|is|are|does|am) (?:i|we|you|the|there|they|all|any)",
        "do (?:i|we|you|they)|how (?:many|much|big|large|long|often)",
        "what (?:is|are|should|do|does|kind|sort)|whats",
    )
    + r"\b"
)
_ASKS = re.compile(
    _OPENER
    + _any("can|could|should|may|will|would|is|are|do|does|am|any", "how|what|whats|which|who|when|where|why")
    + r"\b"
)
_WH_OPENING = re.compile(rf"{_OPENER}(?:how|what|whats)\b")
_GUESSES = re.compile(
    _OPENER
    + _any(
        "(?:is|isnt) (?:it|the answer)|(?:would|could|might|wouldnt) (?:it|that) be",
        "why not|(?:how|what) about (?:a|an|using)|(?:would|will) .* (?:work|help)$",
        "(?:can|could|should|would) (?:i|we|you) (?:just |not )?(?:use|add|keep|put|try)",
    )
    + r"\b"
)


def _words(text: str) -> str:
    folded = _EMOJI_NAME.sub(" ", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(re.sub(r"[\W_]+", " ", re.sub("['’]", "", folded)).split())


def classify(text: str) -> Intent:
    if run_input(text):
        return Intent.RUN
    if len(text) > _LONGEST_PHRASE:
        return Intent.ANSWER
    words = _words(text)
    if not words and "?" in text:
        return Intent.REPEAT
    if _TERSE_ANSWER.fullmatch(words) if words else re.search(r"[\[{=<>+*&|]", text):
        return Intent.ANSWER
    return next((intent for intent, pattern in _PATTERNS.items() if pattern.fullmatch(words)), Intent.ANSWER)


def run_input(text: str) -> str:
    """What follows the word `run`, where it reads as arguments: "run [1, 2]", but not "run it in a lock"."""
    match = _RUN_WITH_INPUT.fullmatch(text.strip()[:2000])
    is_prose = match and re.search(
        r"\b(?!true|false|null|none)[a-z]{3,}\b(?!\w*\s*=)", re.sub(r"[\"'“‘].*[\"'”’]", "", match[1]), re.I
    )
    return match[1] if match and not is_prose else ""


def disputed_fact(text: str) -> str | None:
    match = _DISPUTE.match(text.strip())
    return f"F{int(match[1])}" if match else None


def questions_in(text: str) -> list[str]:
    """The sentences that may be asking the interviewer something."""
    return [
        sentence
        for sentence in _sentences(text)
        if len(sentence.split()) <= _LONGEST_QUESTION_WORDS
        and (sentence.endswith(("?", "？")) or _ASKS_UNMARKED.match(_words(sentence)))
    ]


def only_asks(text: str) -> bool:
    """Every sentence is a question or a pleasantry."""
    asked = questions_in(text)
    return bool(asked) and all(s in asked or re.fullmatch(_OPENER, f"{_words(s)} ") for s in _sentences(text))


def is_guess(question: str) -> bool:
    """An answer with a question mark on it: "a hash map?", "is it O(n)?"."""
    words = _words(question)
    # Without its mark, "what happens is that it waits" opens just as a question does.
    is_statement = not question.endswith(("?", "？")) and _WH_OPENING.match(words) and len(words.split()) > 5
    return bool(is_statement or not _ASKS.match(words) or _GUESSES.match(words))


def _sentences(text: str) -> list[str]:
    return [sentence for found in _SENTENCE.findall(text) if (sentence := found.strip())]
