"""What a round will ask, and the words that the channel sees."""

from collections.abc import Mapping, Sequence

from engine.chat import Button, Place, Reply
from engine.groups.standings import ranks
from engine.markup import counted, inert
from engine.quiz.items import LETTERS, Item
from sandbox.model import Value

VOTE, STOP = "quiz:vote", "quiz:stop"
DEFAULT_SECONDS, MIN_SECONDS, MAX_SECONDS = 30, 10, 300
_BAR_WIDTH = 10


class Plan(Value):
    place: Place
    items: tuple[Item, ...]
    seconds: int = DEFAULT_SECONDS
    closes_at: float | None = None  # set for the daily question, in place of `seconds`

    def introduction(self, round_id: str, starter: str) -> Reply:
        return Reply(
            text=f"**Quiz round**, started by {starter}: {counted(len(self.items), 'question')}, "
            f"{self.seconds} seconds each. Everyone has one answer, hidden until the reveal.",
            buttons=(Button(action=f"{STOP}:{round_id}", label="Stop (organisers)"),),
        )

    def question(self, round_id: str, number: int) -> Reply:
        item = self.items[number - 1]
        if self.closes_at:
            title, time = "Daily question", "One answer each. The reveal comes with the next daily question."
        else:
            title, time = f"Question {number} of {len(self.items)}", f"You have {self.seconds} seconds."
        return Reply(
            text=f"{item.heading(title)}\n\n{item.listed()}\n\n*{time}*",
            buttons=item.buttons(f"{VOTE}:{round_id}:{number}"),
        )

    def reveal(self, number: int, tally: Mapping[int, int]) -> str:
        item, total = self.items[number - 1], sum(tally.values())
        title = "The last daily question" if self.closes_at else f"Answer {number} of {len(self.items)}"
        notes = [
            f"{_bar(tally.get(index, 0), total)} {'✓ ' if index == item.right else ''}"
            for index in range(len(item.options))
        ]
        turnout = f"{tally.get(item.right, 0)} of {total} got it." if total else "Nobody answered."
        return (
            f"{item.heading(title)}\n\n{item.listed(notes)}\n\n"
            f"**The answer is {LETTERS[item.right]}.** {turnout}\n{inert(item.explanation)}"
        )

    def scoreboard(self, scores: Sequence[tuple[str, int]], *, is_final: bool) -> str:
        """`scores` holds each name, as Markdown, with its right answers, the most first."""
        if self.closes_at:
            return f"First to get it: {', '.join(name for name, _ in scores)}." if scores else ""
        placed = zip(ranks([right for _, right in scores]), scores, strict=True)
        lines = [f"**{rank}.** {name} · {right} right" for rank, (name, right) in placed]
        if is_final:
            return "\n".join(["**Final scores**", *lines]) if lines else "**The round is over.**"
        return "\n".join(["**Scores**", *lines]) if lines else ""


def _bar(votes: int, total: int) -> str:
    filled = round(_BAR_WIDTH * votes / (total or 1))
    return f"`{'█' * filled}{'░' * (_BAR_WIDTH - filled)} {votes:>{len(str(total))}}`"
