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
_FILLER = (
    r"(?:ok|okay|oh|ah|u+h+|u+m+|h+m+|er+m?|well|so|sorry|please|pls|plz|honestly|actually|really|just|tbh|"
    r"lol|haha|yeah|thanks|then|here|again|now|sir|ugh|sadly|to be honest|im afraid|at all)"
)
_MAY_I = (
    r"(?:(?:can|could|may|shall) (?:i|we|you|u) |lets |i (?:want|need|would like) (?:to )?|"
    r"id like (?:to )?|ill )?"
)
_IT = r"(?: (?:it|this|that|the)(?: one| question)?)?"
_MOMENT = (
    r"(?:a |one |1 |two |\d+ |a few |a couple(?: of)? )?(?:more )?(?:min(?:ute)?|sec(?:ond)?|moment|bit)s?"
)
_DONT_KNOW = (
    r"(?:no+,? |nope )?(?:i (?:really |honestly |still )?(?:have |got )?|ive (?:got )?|im (?:really |"
    r"still )?|i am |still )?"
    r"(?:no (?:idea|clue)|(?:dont|do not) (?:really )?(?:know|remember|recall)|dunno|idk|"
    r"not (?:really |too )?sure|"
    r"(?:totally |completely )?(?:stuck|lost)|(?:cant|cannot) (?:remember|recall|think of (?:anything|"
    r"one|any))|"
    r"forg[eo]t|give up|(?:drawing a )?blanking|drawing a blank|never (?:heard of|used|seen|done)|not a clue|"
    r"nothing comes to mind|beats me|not familiar with)"
    rf"(?: (?:about|on|with))?{_IT}(?: (?:the answer|how|why|how to (?:do|start|solve|answer){_IT}|"
    r"where to (?:start|begin)|what to (?:do|say)))?"
)
_PHRASES = {
    Intent.HINT: rf"(?:{_DONT_KNOW} )?{_MAY_I}(?:(?:get|have|give me|gimme|use|got) )?"
    rf"(?:a |an |any |another |one more |some )?(?:small |little )?(?:hints?|clue|nudge)|提示|给个提示",
    Intent.SKIP: rf"(?:{_DONT_KNOW} )?{_MAY_I}(?:skip{_IT}|pass(?: on{_IT})?|move on|"
    r"(?:go to the )?next (?:question|one))"
    r"|跳过|下一题",
    Intent.RUN: r"run(?: it| this| that| my code| the (?:examples|tests|code))?",
    Intent.SCORE: (
        r"(?:(?:whats|what is|show|show me) )?(?:my |the )?score(?: so far)?|how am i doing(?: so far)?|分数"
    ),
    Intent.PAUSE: rf"{_MAY_I}(?:pause(?: the interview)?(?: for {_MOMENT})?|(?:take )?a break)|brb|暂停",
    Intent.RESUME: rf"{_MAY_I}(?:resume|unpause|carry on)|(?:im|i am) back|继续",
    Intent.END: rf"{_MAY_I}(?:end|stop|quit|exit|finish|wrap up)(?: (?:the |this )?(?:interview|session))?"
    r"|i (?:have|need|got) to go|gotta go|结束",
    Intent.GOOD: r"mark(?: (?:it|this))?(?: as)? good",
    Intent.FLAG: r"flag (?:this|this question|question|it as wrong|as wrong)",
    Intent.HELP: r"help|commands|what can i (?:say|type|do)|how does this work",
    Intent.REPEAT: rf"{_MAY_I}(?:(?:please )?(?:repeat|rephrase|restate){_IT}|say that)|come|pardon|what|huh|"
    r"what (?:was|is) the question|whats the question|what do you mean|i (?:dont|didnt|"
    rf"do not) (?:understand|get|follow|catch){_IT}"
    r"|再说一遍|请重复",
    Intent.WAIT: rf"(?:(?:wait|hold on|hang on) )?(?:{_MAY_I}(?:give me|gimme|have|get|take) {_MOMENT}|"
    rf"i need {_MOMENT}|"
    r"(?:a |one )?(?:sec|moment|min)|a (?:minute|second)|(?:let me|lemme) (?:think|"
    r"see)(?: about (?:it|that|this))?"
    rf"(?: (?:for )?{_MOMENT})?)(?: to think)?|hold on|hang on|wait|(?:im |still )?(?:thinking|"
    r"working on it|typing|coding)"
    r"|等一下|稍等|让我想想",
    Intent.STUCK: rf"{_DONT_KNOW}(?: {_DONT_KNOW})?|我?不知道|我?不会|不清楚",
    Intent.DONE: r"(?:i think )?(?:thats|that is) (?:all|it|everything|my answer)(?: i (?:have|know|got|"
    r"can think of))?|"
    r"(?:im |i am )?done|nothing (?:else|more|to add)|(?:as |like )?i (?:already |just )?said(?: that|"
    r" it| so)?(?: already)?",
    Intent.CHATTER: r"|hi|hello|hey|(?:hi|hello|hey) there|thank you|thx|ty|cool|great|nice|got it|i see|alright|sure|"
    r"k|"
    r"(?:im |i am )?ready|lets (?:go|start|begin)|start|sounds good|makes sense|(?:good|great|"
    r"nice) question|你好|好的|谢谢",
    Intent.WHO: (
        r"(?:are|r) (?:you|u) (?:a |an )?(?:real )?(?:human|person|bot|ai|robot|real)(?: or .*)?|"
        r"who are you"
    ),
    Intent.TELL_ME: rf"{_MAY_I}(?:(?:just )?(?:tell|give|show) me|whats|what is|what was|see) the (?:right |correct )?"
    r"(?:answer|solution)|(?:is|was) (?:that|this|it) (?:right|correct)|am i (?:right|correct|close)",
}
_PATTERNS = {
    intent: re.compile(rf"(?:{_FILLER} )*(?:{phrase})(?:(?<= ){_FILLER}|^{_FILLER}| {_FILLER})*")
    for intent, phrase in _PHRASES.items()
}
_EMOJI_NAME = re.compile(r":[a-z_]+:")
_RUN_WITH_INPUT = re.compile(
    r"[/!]?run(?: (?:it|this))?(?: (?:on|with))?:?\s+`*((?:[-\d\[({\"'“‘]|\w+\s*=).*?)`*", re.I | re.S
)
_DISPUTE = re.compile(r"[/!]?dispute\s+(?:fact\s+)?f?(\d{1,4})\b", re.I)
_SENTENCE = re.compile(r"[^.!?？\n]+(?:\.\w[^.!?？\n]*)*[.!?？]*")
_OPENER = rf"(?:(?:{_FILLER}|and|but|also|wait|first|quick question|question|to (?:clarify|confirm|check)) )*"
_ASKS_UNMARKED = re.compile(
    rf"{_OPENER}(?:(?:can|could|should|may|will|is|are|does|am) (?:i|we|you|the|there|they|all|any)\b|"
    r"do (?:i|we|you|they)\b|"
    r"how (?:many|much|big|large|long|often)\b|what (?:is|are|should|do|does|kind|sort)\b|whats\b)"
)
_ASKS = re.compile(
    rf"{_OPENER}(?:can|could|should|may|will|would|is|are|do|does|am|how|what|whats|which|who|when|"
    r"where|why|any)\b"
)
_GUESSES = re.compile(
    rf"{_OPENER}(?:(?:is|isnt) (?:it|the answer)\b|(?:would|could|might|wouldnt) (?:it|that) be\b|"
    r"(?:how|what) about (?:a|an|using)\b|"
    r"(?:can|could|should|would) (?:i|we|you) (?:just |not )?(?:use|add|keep|put|try)\b|(?:would|"
    r"will) .* (?:work|help)$)"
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
    return next((intent for intent, pattern in _PATTERNS.items() if pattern.fullmatch(words)), Intent.ANSWER)


def run_input(text: str) -> str:
    """What follows the word `run`, where it reads as arguments: "run [1, 2]", but not "run it in a lock"."""
    match = _RUN_WITH_INPUT.fullmatch(text.strip()[:2000])
    is_prose = match and re.search(r"[a-z]{2,} [a-z]{2,}", re.sub(r"[\"'“‘].*[\"'”’]", "", match[1]), re.I)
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
    return not _ASKS.match(words) or bool(_GUESSES.match(words))


def _sentences(text: str) -> list[str]:
    return [sentence for found in _SENTENCE.findall(text) if (sentence := found.strip())]
