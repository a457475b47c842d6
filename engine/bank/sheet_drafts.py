"""A spreadsheet, saved as CSV or TSV, read into drafts."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from engine.bank.faults import Draft, FieldPath, bad_file
from engine.bank.limits import MAX_QUESTIONS, TOO_MANY
from engine.markup import printable, shorten

_HEADINGS = {
    "prompt": ("question", "prompt", "questiontext", "interviewquestion"),
    "points": ("keypoint", "point", "rubric"),
    "answer": ("answer", "modelanswer", "expectedanswer", "sampleanswer", "referenceanswer", "reference"),
    "id": ("id", "questionid"),
    "title": ("title",),
    "track": ("track",),
    "topic": ("topic", "category", "subject"),
    "roles": ("role",),
    "tags": ("tag",),
    "difficulty": ("difficulty",),
    "minutes": ("minute",),
    "hints": ("hint",),
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
_LISTS = ("points", "hints", "tags", "roles")  # each may have several columns: "Point 1", "Point 2"
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_MOST_COLUMNS = 200
_MOST_POINTS = 30
_BLANKS = ("n/a", "-", "–", "—")
_FORMULA_ERRORS = ("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#ERROR!")
_NOT_HEADING = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[^a-z]")
_BULLET = re.compile(r"^(?:[-*–]\s|[•·▪◦]|\(?\d{1,2}[.)]\s)\s*")
_CLAUSE = re.compile(r"(?:`[^`]*`|\([^()]*\)|\|\||[^;|•])+")
_NEXT_NUMBER = re.compile(r" (?=\d{1,2}[.)] )")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\bvs\.) (?=[A-Z`])|(?<=[。！？])")
_NO_HEADER = (
    "No row of headings was found. A spreadsheet needs a column headed Question, "
    "and one headed Key points or Answer."
)

Row = tuple[int, list[str]]  # its first line, and its cells


def sheet_drafts(file: str, content: bytes) -> tuple[list[Draft], list[str]]:
    """The drafts, and the headings of the columns that were not read."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise bad_file(file, "The file is not UTF-8. Save it as “CSV UTF-8”.", line) from None
    (header_line, headings), delimiter = _header(file, text)
    fields = _columns(file, header_line, headings)
    drafts: list[Draft] = []
    for line, cells in _rows(file, text, delimiter, skipped_lines=header_line - 1):
        if list(map(_field, cells[: len(fields)])) == fields:
            continue
        if any(
            cell and not (index < len(headings) and headings[index]) for index, cell in _after(fields, cells)
        ):
            message = f"This row has a cell under no heading. Put quotes round text that holds {delimiter!r}."
            raise bad_file(file, message, line)
        if len(drafts) == MAX_QUESTIONS:
            raise bad_file(file, TOO_MANY)
        if question := _question(file, line, fields, cells):
            drafts.append(Draft(question, file, partial(_line_of, line)))
    return drafts, [heading for heading, field in zip(headings, fields, strict=True) if heading and not field]


def _after(fields: list[str | None], cells: list[str]) -> Iterator[tuple[int, str]]:
    """The cells from the first column that is read. Before it there may be unheaded row numbers."""
    return islice(enumerate(cells), next(index for index, field in enumerate(fields) if field), None)


def _line_of(line: int, _: FieldPath) -> int:
    return line


def _field(heading: str) -> str | None:
    return _FIELDS.get(_NOT_HEADING.sub("", heading[:60].lower()).removesuffix("s"))


def _header(file: str, text: str) -> tuple[Row, str]:
    lines = (each for each in enumerate(io.StringIO(text, newline=None), 1) if each[1].strip())
    for number, line in islice(lines, _ROWS_ABOVE_HEADER):
        for delimiter in _DELIMITERS:
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
                fields = set(map(_field, cells[:_MOST_COLUMNS]))
                if "prompt" in fields and fields & {"points", "answer"}:
                    return next(_rows(file, text, delimiter, skipped_lines=number - 1)), delimiter
    raise bad_file(file, _NO_HEADER)


def _columns(file: str, line: int, headings: list[str]) -> list[str | None]:
    fields = [_field(heading) for heading in headings]
    for field in _HEADINGS.keys() - set(_LISTS):
        if fields.count(field) > 1:
            first, second, *_ = (each for each, own in zip(headings, fields, strict=True) if own == field)
            names = f"“{shorten(first, 40)}” and “{shorten(second, 40)}”"
            raise bad_file(file, f"The columns {names} both give the {field}. Rename one of them.", line)
    return fields


def _rows(file: str, text: str, delimiter: str, skipped_lines: int) -> Iterator[Row]:
    lines = islice(io.StringIO(text, newline=None), skipped_lines, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped_lines + 1
    try:
        for cells in reader:
            if "".join(cells[_MOST_COLUMNS:]).strip():
                raise bad_file(file, f"This row is over the limit of {_MOST_COLUMNS} columns.", line)
            if "".join(cells).strip():
                yield line, list(map(_cleaned, cells[:_MOST_COLUMNS]))
            line = skipped_lines + reader.line_num + 1
    except csv.Error as error:
        message = f"This row cannot be read ({error}). Is a quotation mark unclosed, or not doubled?"
        raise bad_file(file, message, line) from None


def _cleaned(cell: str) -> str:
    text = unicodedata.normalize("NFC", printable(cell)).replace("\N{NO-BREAK SPACE}", " ").strip()
    return "" if text.lower() in _BLANKS else text


def _question(file: str, line: int, fields: list[str | None], cells: list[str]) -> dict[str, Any]:
    question: dict[str, Any] = {}
    for field, cell in zip(fields, cells, strict=False):
        if not (field and cell):
            continue
        if cell in _FORMULA_ERRORS:
            raise bad_file(file, f"The cell for the {field} holds the formula error {cell}.", line)
        if field in ("points", "hints"):
            question.setdefault(field, []).extend(_entries(cell) if fields.count(field) == 1 else [cell])
        elif field in _LISTS:
            question[field] = f"{question.get(field, '')},{cell}"
        elif field != "id" or not cell.isdecimal():  # a bare number only counts the rows
            question[field] = cell
    if "answer" in question and "points" not in question:
        question["points"] = _sentences(question["answer"])
    if question and not ("prompt" in question and question.get("points")):
        message = "This row needs both a question, and key points or an answer. Fill it in or delete it."
        raise bad_file(file, message, line)
    return question


def _lines(cell: str) -> list[str]:
    if cell.startswith(("1. ", "1) ")) and "\n" not in cell:
        cell = _NEXT_NUMBER.sub("\n", cell)
    return [entry for line in cell.split("\n") if (entry := _BULLET.sub("", line.strip()))]


def _entries(cell: str) -> list[str]:
    """One on each line or, on a single line, between semicolons."""
    return _lines(cell if "\n" in cell else "\n".join(_CLAUSE.findall(cell)))


def _sentences(answer: str) -> list[str]:
    sentences = [each for line in _lines(answer) for each in _SENTENCE_END.split(line) if each.strip()]
    size = len(sentences) // (_MOST_POINTS + 1) + 1
    return [" ".join(sentences[start : start + size]) for start in range(0, len(sentences), size)]
