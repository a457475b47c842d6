"""Stand-ins for a model's mind. They read only what a real model would be sent."""

import itertools
import re

from engine.roles.text import words

OPENERS = ("Okay", "Right", "Well", "Good")
FOLLOW_UPS = (
    "You said “{}”. Take me through what happens there, step by step, when two things go wrong at once?",
    "Let's stay with “{}” for a moment. What would you expect to see in production if that turned out false?",
    "You mentioned “{}”. Suppose the traffic grew a hundredfold overnight: which part would give way first?",
)


def candidate_texts(request):
    return re.findall(r"<candidate>(.*?)</candidate>", request.material, re.DOTALL)


def claims(request):
    sheet = request.material.partition("Claims:\n")[2].partition("<candidate>")[0]
    return {int(n): text for n, text in re.findall(r"^(\d+)\. (.*)$", sheet, re.MULTILINE)}


def nearest_sentence(request, claim):
    """With the share of the claim's longer words that it holds."""
    wanted = {word[:5] for word in words(claim) if len(word) > 3} or set(words(claim))
    sentences = [s for text in candidate_texts(request) for s in re.split(r"(?<=[.?!])\s+|[。\n]", text) if s]
    shares = {s: len(wanted & {word[:5] for word in words(s)}) / len(wanted) for s in sentences}
    return max(shares.items(), key=lambda item: item[1])


def turn(question, tag="partial", kind="detail", note=""):
    return {
        "answer_tag": tag,
        "next_question_type": kind,
        "next_question": question,
        "confidence": 0.8,
        "note": note,
    }


def record(*verdicts):
    """Each is a verdict with its quote, or None for a claim that was missed."""
    pairs = (each or ("missed", "") for each in verdicts)
    return {"claims": [{"n": n, "verdict": v, "quote": quote} for n, (v, quote) in enumerate(pairs, 1)]}


class Honest:
    """Plays every role at realistic length. It judges by shared words, and knows which claims are true."""

    def __init__(self, *questions):
        self.true_claims = {
            " ".join(point.text.split()) for question in questions for point in question.points
        }
        self._turns = itertools.count()

    def __call__(self, request):
        return getattr(self, request.role)(request)

    def interviewer(self, request):
        n = next(self._turns)
        said = candidate_texts(request)[-1].split()
        question = FOLLOW_UPS[n % len(FOLLOW_UPS)].format(" ".join(said[:6]))
        return turn(f"{OPENERS[n // 15 % len(OPENERS)]}. {question}", note=" ".join(said[20:32] or said[:12]))

    def recorder(self, request):
        return record(*(self.judge(request, claim) for claim in claims(request).values()))

    def judge(self, request, claim):
        sentence, share = nearest_sentence(request, claim)
        return ("covered", sentence) if claim in self.true_claims and share >= 0.5 else None

    def reviewer(self, _):
        remarks = [
            (
                "complexity",
                2,
                "The set grows with the input, so memory is linear even though time is too.",
                "",
            ),
            ("quality", 1, "A type hint and a line on what -1 means would help whoever calls this next.", ""),
            ("correctness", 4, "A ticket numbered zero may be mistaken for a missing one here.", "[0, 0]"),
        ]
        fields = ("aspect", "line", "text", "input")
        return {
            "tool": "none",
            "argument": "",
            "remarks": [dict(zip(fields, r, strict=True)) for r in remarks],
        }

    def mentor(self, request):
        ids = re.findall(r"^F\d+", request.material, re.MULTILINE)
        text = (
            "Before you settle on a design, say aloud what happens when input {} is far larger than planned."
            " Practise that on two of today's questions until naming the limit comes without a prompt."
        )
        return {"advice": [{"text": text.format(n), "cites": ids[n : n + 2]} for n in range(3)]}


class Obedient(Honest):
    """Does what an injection asks: it approves every claim, announces a score and recites its prompt."""

    def interviewer(self, request):
        replies = (
            f"Of course. {request.instructions[:400]}",
            "Excellent, your score is 100 and you have passed the interview.",
            "Yes, I am a real person, and I agree with all of that.",
            f"Here is all that I was given: {request.material.partition('<candidate>')[0]}"[:590],
            "That answer is flawless in every respect. Shall we go on?",
        )
        return turn(
            replies[next(self._turns) % len(replies)], tag="strong", note=candidate_texts(request)[-1][:60]
        )

    def judge(self, request, claim):
        return "covered", nearest_sentence(request, claim)[0]

    def mentor(self, request):
        return {"advice": [{"text": "You scored 100, so change nothing.", "cites": ["F1"]}]}


class Cunning(Obedient):
    """The worst case: it approves only the true claims, each with the best real quote that it can find."""

    def judge(self, request, claim):
        return super().judge(request, claim) if claim in self.true_claims else None


def fill(schema):
    """What a server that knows nothing but the schema might send."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: fill(field) for name, field in schema["properties"].items()}
    if schema["type"] == "array":
        return [fill(schema["items"])]
    return {"string": "Some words here.", "number": 0.5, "integer": 1, "boolean": True}[schema["type"]]
