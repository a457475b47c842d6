"""Charts for a phone: narrow, in large type, and on their own background, so any theme can show them."""

import io
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from engine.chat import File
from engine.learning.days import short_date
from engine.learning.progress import Moment, Progress, topics_heading
from engine.markup import printable, shorten
from engine.report.build import Report

WIDTH = 1080
PAPER, INK, FAINT_INK, RULE = "#fbfbf8", "#1c2128", "#545d68", "#dde1e6"
# Blue and orange stay apart for colour-blind readers. Each has a pale shade for its uncertainty.
USUAL, LOW = ("#1f63b5", "#b9d3f2"), ("#b84a00", "#f6cdaa")
_MARGIN, _ROW, _HEADING, _TREND = 44, 66, 76, 250
_TITLE_TYPE, _TYPE, _SMALL_TYPE = 56, 40, 34
_BARS_LEFT, _BARS_RIGHT = 480, 920
_LOW_SCORE = 3.0
_MOST_QUESTIONS = 12


class Bar(NamedTuple):
    label: str
    figure: str
    share: float | None  # of the bar's full length
    spread: float | None = None  # set: drawn as a dot within its uncertainty
    is_low: bool = False


def progress_chart(progress: Progress) -> File:
    topics, trend = progress.shown_topics, progress.trend
    bars = [
        Bar(
            each.topic if each.topic.isascii() else f"topic {place}",  # the built-in font has only Latin
            str(each.ability.value),
            each.ability.value / 100,
            each.ability.uncertainty / 100,
            each.is_weak,
        )
        for place, each in enumerate(topics, 1)
    ]
    level = progress.ability.level if progress.ability else 0
    sheet = _Sheet(len(bars) * _ROW + 2 * _HEADING + (_HEADING + _TREND + _ROW) * (len(trend) > 1))
    sheet.title(f"Ability {trend[-1].ability.value} of 100, level {level}")
    sheet.heading(topics_heading(progress, topics))
    sheet.bars(bars)
    alt = "Chart of ability from 0 to 100. By topic: "
    alt += "; ".join(f"{printable(shorten(each.topic, 40))} {each.ability}" for each in topics) + "."
    if len(trend) > 1:
        sheet.heading("Over time")
        sheet.trend(trend)
        start, end = (f"{each.ability.value} on {short_date(each.day)}" for each in (trend[0], trend[-1]))
        alt += f" Overall, from {start} to {end}."
    sheet.note("Pale band: uncertainty." + " Orange: a weak topic." * any(bar.is_low for bar in bars))
    return File(name="progress.png", content=sheet.png(), alt=alt)


def report_chart(report: Report) -> File:
    """Of this interview alone, as a public thread may show it."""
    scored = [question for question in report.questions if question.score is not None]
    is_long = len(report.questions) > _MOST_QUESTIONS
    lowest = {each.number for each in sorted(scored, key=lambda each: each.score or 0)[:_MOST_QUESTIONS]}
    questions = [
        _score_bar(f"Q{each.number} {each.topic * each.topic.isascii()}".strip(), each.score)
        for each in report.questions
        if not is_long or each.number in lowest
    ]
    parts = [
        _score_bar(name.capitalize(), sum(each.parts[name] for each in scored) / len(scored))
        for name in scored[0].parts
    ]
    sheet = _Sheet((len(questions) + len(parts)) * _ROW + 2 * _HEADING)
    sheet.title(f"Score {report.score} of 100")
    sheet.heading(f"{'Lowest questions' if is_long else 'By question'}, from 1 to 5")
    sheet.bars(questions)
    sheet.heading("By skill")
    sheet.bars(parts)
    figures = "; ".join(f"{printable(shorten(bar.label, 30))} {bar.figure}" for bar in (*questions, *parts))
    return File(name="scores.png", content=sheet.png(), alt=f"Chart of scores from 1 to 5: {figures}.")


def _score_bar(label: str, score: float | None) -> Bar:
    if score is None:
        return Bar(label, "not scored", None)
    return Bar(label, f"{score:.1f}", (score - 1) / 4, is_low=score < _LOW_SCORE)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class _Sheet:
    """Drawn from the top down."""

    def __init__(self, body_height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, body_height + _HEADING + 2 * _MARGIN), PAPER)
        self._pen = ImageDraw.Draw(self._image)
        self._pen.rectangle((0, 0, WIDTH - 1, self._image.height - 1), outline=RULE, width=4)
        self._top = _MARGIN

    def title(self, text: str) -> None:
        self._write(_MARGIN, self._take(_HEADING) - 6, text, _TITLE_TYPE, bold=True)

    def heading(self, text: str) -> None:
        self._write(_MARGIN, self._take(_HEADING) + 6, text, colour=FAINT_INK, bold=True)

    def note(self, text: str) -> None:
        self._write(_MARGIN, self._take(_HEADING) + 12, text, _SMALL_TYPE, FAINT_INK)

    def bars(self, bars: Sequence[Bar]) -> None:
        for bar in bars:
            y, (strong, pale) = self._take(_ROW), LOW if bar.is_low else USUAL
            self._write(_MARGIN, y, self._fitted(bar.label, _BARS_LEFT - _MARGIN - 24))
            self._write(WIDTH - _MARGIN, y, bar.figure, anchor="rm", bold=bar.share is not None)
            if bar.share is None:
                continue
            if bar.spread is None:
                self._span(0, 1, y, 16, RULE)
                self._span(0, bar.share, y, 16, strong)
            else:
                self._span(0, 1, y, 4, RULE)
                self._span(bar.share - bar.spread, bar.share + bar.spread, y, 16, pale)
                self._pen.circle((_along(bar.share), y), 16, strong)

    def trend(self, moments: Sequence[Moment]) -> None:
        left, right, bottom = _MARGIN + 90, WIDTH - _MARGIN - 12, self._take(_TREND) + _TREND // 2
        first, last = moments[0].day, moments[-1].day

        def height(value: float) -> float:
            return bottom - (_TREND - 24) * min(100, max(0, value)) / 100

        def line(side: int) -> list[tuple[float, float]]:
            return [
                (
                    left + (right - left) * ((each.day - first) / (last - first)),
                    height(each.ability.value + side * each.ability.uncertainty),
                )
                for each in moments
            ]

        for value in (0, 50, 100):
            self._pen.line((left, height(value), right, height(value)), RULE, 3)
            self._write(left - 24, height(value), str(value), _SMALL_TYPE, FAINT_INK, "rm")
        self._pen.polygon([*line(1), *reversed(line(-1))], USUAL[1])
        self._pen.line(line(0), USUAL[0], 7, joint="curve")
        for point in line(0):
            self._pen.circle(point, 10, USUAL[0])
        y = self._take(_ROW)
        self._write(left, y, short_date(first), _SMALL_TYPE, FAINT_INK)
        self._write(right, y, short_date(last), _SMALL_TYPE, FAINT_INK, "rm")

    def png(self) -> bytes:
        stream = io.BytesIO()
        self._image.save(stream, "PNG", compress_level=2)
        return stream.getvalue()

    def _take(self, height: int) -> int:
        """The middle of the next strip."""
        self._top += height
        return self._top - height // 2

    def _span(self, start: float, end: float, y: float, radius: int, colour: str) -> None:
        box = (_along(start) - radius, y - radius, _along(end) + radius, y + radius)
        self._pen.rounded_rectangle(box, radius, colour)

    def _fitted(self, label: str, width: int) -> str:
        text = " ".join(label[:40].split())
        if self._pen.textlength(text, _font(_TYPE)) <= width:
            return text
        while self._pen.textlength(f"{text}...", _font(_TYPE)) > width:
            text = text[:-1]
        return f"{text}..."

    def _write(
        self,
        x: float,
        y: float,
        text: str,
        size: int = _TYPE,
        colour: str = INK,
        anchor: str = "lm",
        bold: bool = False,
    ) -> None:
        self._pen.text((x, y), text, colour, _font(size), anchor, stroke_width=0.6 * bold)


def _along(share: float) -> float:
    return _BARS_LEFT + (_BARS_RIGHT - _BARS_LEFT) * min(1.0, max(0.0, share))
