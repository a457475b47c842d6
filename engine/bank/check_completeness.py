"""What the built-in bank demands beyond a valid pack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.bank.faults import Fault, Sourced
from engine.bank.schema import Depth, Stage, Track

_EVERY_QUESTION = ("id", "title", "topic", "roles", "tags", "difficulty", "misconceptions", "answer", "quiz")
_BY_TRACK = {
    Track.ALGORITHMS: (
        *("constraints", "function", "solution", "wrong_solution", "generator", "complexity"),
        *("hints", "clarifications"),
    ),
    Track.FUNDAMENTALS: (),
    Track.DESIGN: ("clarifications", "tradeoffs"),
}
_POINTS = range(3, 7)
_MAJOR_TOPIC = 5  # questions
_FEWEST_LEVELS = 3
_NEEDED = "A complete question has this."


def gaps(entry: Sourced) -> Iterator[Fault]:
    question = entry.question
    for field in (*_EVERY_QUESTION, *_BY_TRACK[question.track]):
        if not entry.draft.fields.get(field):
            yield entry.fault(_NEEDED, field)
    if len(question.points) not in _POINTS or {point.level for point in question.points} != set(Depth):
        yield entry.fault("A complete question has three to six points, over all three levels.", "points")
    for index, point in enumerate(question.points):
        if not point.probe:
            yield entry.fault(_NEEDED, "points", index, "probe")
        if not (point.hint or question.hints):
            yield entry.fault(_NEEDED, "points", index, "hint")
    for index, misconception in enumerate(question.misconceptions):
        if not misconception.correction:
            yield entry.fault(_NEEDED, "misconceptions", index, "correction")
    if question.cases and len({case.example for case in question.cases}) < 2:
        yield entry.fault("A complete question has both examples and hidden cases.", "cases")
    if question.track is Track.DESIGN:
        for stage in Stage:
            if stage not in question.stages or all(point.stage is not stage for point in question.points):
                yield entry.fault(f"The {stage} stage needs an opening line and a point.", "stages")


def narrow_topics(entries: Sequence[Sourced]) -> Iterator[Fault]:
    topics: dict[str, list[Sourced]] = defaultdict(list)
    for entry in entries:
        topics[entry.question.topic].append(entry)
    for topic, own in topics.items():
        if len(own) >= _MAJOR_TOPIC and len({entry.question.difficulty for entry in own}) < _FEWEST_LEVELS:
            yield own[0].fault(f"The topic {topic} spans fewer than three difficulties.", "difficulty")
