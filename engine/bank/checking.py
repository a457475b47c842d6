"""Everything that `hotseat bank check` asks of packs."""

import asyncio
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.bank import check_completeness, check_wording
from engine.bank.check_code import code_faults
from engine.bank.faults import BadPack, Fault, Sourced
from engine.bank.limits import read_bytes
from engine.bank.reading import SHEET_SUFFIXES, YAML_SUFFIXES, read
from engine.bank.validation import repeated_ids
from engine.grading.credit import answer_score
from engine.grading.local import LocalGrader
from engine.grading.model import Utterance
from sandbox.runners.choice import Runners

GOOD_ANSWER = 0.6

_MOST_AT_ONCE = 8
_NO_MODELS = "The grading models are unavailable, so model answers and near-duplicates were not checked."


@dataclass
class Findings:
    questions: int = 0
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


async def check(paths: Sequence[Path], grader: LocalGrader, runners: Runners, *, strict: bool) -> Findings:
    findings = Findings()
    entries = _read_all(paths, findings)
    name = str(paths[0]) if len(paths) == 1 else "these packs"
    faults = findings.faults
    faults += [fault for entry in entries for fault in check_wording.give_aways(entry)]
    faults += check_wording.quiz_bias(entries, name)
    if strict:
        faults += [fault for entry in entries for fault in check_completeness.gaps(entry)]
        faults += [*check_completeness.narrow_topics(entries), *check_wording.shared_probes(entries)]
    if entries and not await grader.prepare(show_progress=True):
        if strict:
            faults.append(Fault(name, None, "", _NO_MODELS))
        else:
            findings.notes.append(_NO_MODELS)

    slots = asyncio.Semaphore(min(os.cpu_count() or 1, _MOST_AT_ONCE))

    async def try_out(entry: Sourced) -> None:
        async with slots:
            faults.extend(await asyncio.to_thread(code_faults, entry, runners))
            faults.extend(await _weak_answer(entry, grader))

    async def compare() -> None:
        async with slots:
            vectors = await grader.embed([check_wording.gist(entry.question) for entry in entries])
        faults.extend(check_wording.near_duplicates(entries, vectors))

    if entries:
        await asyncio.gather(compare(), *map(try_out, entries))
    findings.questions = len(entries)
    findings.faults = sorted(set(faults), key=lambda fault: (fault.file, fault.line or 0, fault[2:]))
    return findings


def _read_all(paths: Sequence[Path], findings: Findings) -> list[Sourced]:
    entries: list[Sourced] = []
    for file in dict.fromkeys(file for path in paths for file in _files(path)):
        try:
            reading = read(str(file), read_bytes(file))
        except BadPack as bad:
            findings.faults += bad.faults
            continue
        entries += reading.entries
        findings.faults += reading.faults
        findings.notes += [f"{file}: The column “{name}” is not read." for name in reading.unread_columns]
    findings.faults += repeated_ids(entries)
    return entries


def _files(path: Path) -> list[Path]:
    inside = path.glob("*") if path.is_dir() else ()
    return sorted(file for file in inside if file.suffix.lower() in YAML_SUFFIXES + SHEET_SUFFIXES) or [path]


async def _weak_answer(entry: Sourced, grader: LocalGrader) -> list[Fault]:
    question = entry.question
    if question.answer is None:
        return []
    grade = await grader.grade(question, [Utterance(message_id="answer", text=question.answer)])
    score = answer_score(question, grade)
    if score is None or score >= GOOD_ANSWER:
        return []
    verdicts = [f"point {n} {point.verdict}" for n, point in enumerate(grade.points, 1)]
    verdicts += [f"misconception {held.index + 1} stated" for held in grade.misconceptions]
    message = f"The built-in grader gives this {int(100 * score)}%, below {GOOD_ANSWER:.0%}"
    return [entry.fault(f"{message}: {', '.join(verdicts)}.", "answer")]
