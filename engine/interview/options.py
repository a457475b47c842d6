"""What a candidate chooses before an interview, and what earlier ones tell us about them."""

from typing import Annotated, Literal

from pydantic import Field

from sandbox.model import Value

TrackChoice = Literal["mix", "algorithms", "fundamentals", "design", "experience"]
Style = Literal["friendly", "neutral", "tough"]

MIN_MINUTES, MAX_MINUTES = 1, 120
MAX_FOCUS_CHARACTERS = 6000


class Options(Value):
    track: TrackChoice = "mix"
    topic: str | None = None
    role: str | None = None
    level: Annotated[int, Field(ge=1, le=5)] | None = None  # None: from the learning record
    minutes: Annotated[int, Field(ge=MIN_MINUTES, le=MAX_MINUTES)] = 30
    timed: bool = True  # untimed, `minutes` only sets how many questions are asked
    style: Style = "neutral"
    language: str = "python"  # of the starter code
    focus: Annotated[str, Field(max_length=MAX_FOCUS_CHARACTERS)] | None = None  # a stack or job description
    questions: tuple[str, ...] = ()  # exactly these, in this order
    pack: str | None = None
    pack_file: str | None = None  # the terminal's --pack, so that a resumed interview finds it again
    private: bool = False


class Briefing(Value):
    """From the learning record. It steers the interview and is never shown in a public thread."""

    level: int | None = None
    weak_topics: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()  # question ids, the longest ago first
    favoured: tuple[str, ...] = ()  # question ids to prefer: near earlier misses, or marked good
    profile: tuple[str, ...] = ()  # a few lines for the Interviewer
