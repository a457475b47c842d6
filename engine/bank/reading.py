"""A pack file, read into questions. Checking, importing and `--pack` all read through here."""

from dataclasses import dataclass
from pathlib import Path, PurePath

from engine.bank.faults import BadPack, Fault, Sourced, bad_file
from engine.bank.limits import MAX_BYTES, TOO_LARGE, read_bytes
from engine.bank.schema import Question
from engine.bank.sheet_drafts import sheet_drafts
from engine.bank.validation import repeated_ids, validated
from engine.bank.yaml_drafts import yaml_drafts

YAML_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv", ".txt")

_MOST_FAULTS = 100


@dataclass(frozen=True)
class Reading:
    entries: list[Sourced]
    faults: list[Fault]
    unread_columns: list[str]

    def whole(self) -> list[Question]:
        """Every question, or BadPack."""
        if self.faults:
            raise BadPack(self.faults)
        return [entry.question for entry in self.entries]


def read_pack(path: Path) -> list[Question]:
    return read(str(path), read_bytes(path)).whole()


def read(file: str, content: bytes) -> Reading:
    """Raises BadPack if the file as a whole cannot be read."""
    if len(content) > MAX_BYTES:
        raise bad_file(file, TOO_LARGE)
    suffix = PurePath(file).suffix.lower()
    if suffix in SHEET_SUFFIXES:
        drafts, unread_columns = sheet_drafts(file, content)
    elif suffix in (*YAML_SUFFIXES, ""):
        drafts, unread_columns = yaml_drafts(file, content), []
    else:
        raise bad_file(file, "A pack is a .yaml, .csv or .tsv file. Save a spreadsheet as “CSV UTF-8”.")
    if not drafts:
        raise bad_file(file, "The file holds no questions.")
    entries: list[Sourced] = []
    faults: list[Fault] = []
    for draft in drafts:
        try:
            entries.append(validated(draft))
        except BadPack as bad:
            faults += bad.faults
            if len(faults) >= _MOST_FAULTS:
                break
    return Reading(entries, [*faults, *repeated_ids(entries)], unread_columns)
