from engine.roles.model import Caller, Line, Scene
from tests.engine.roles.questions import SEAT
from tests.standins.openai_players import turn

CALLER = Caller(tenant="test:server", person="ada", interview="i1")
QUESTION = "You said you cache it in Redis. What happens when Redis is down?"
TURN = turn(QUESTION)


def scene(*texts, **fields):
    """The texts alternate between the two speakers, and end with the candidate."""
    texts = texts or ("I would cache it in Redis.",)
    speakers = ("candidate", "interviewer")
    lines = [Line(speaker=speakers[n % 2], text=text) for n, text in enumerate(reversed(texts))]
    return Scene(**{"style": "neutral", "prompt": SEAT["prompt"], "lines": lines[::-1]} | fields)
