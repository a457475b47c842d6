"""The figures in docs/grading.md.

python -m tests.benchmarks.grading [tuning] [choosing] [unseen] [bank] [mohler] [saf] [speed]
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import correlation, fmean, median

import platformdirs

from engine.grading.alignment import token_weights
from engine.grading.claims import sentences
from engine.grading.credit import answer_score
from engine.grading.downloads import download_missing
from engine.grading.growth import growths
from engine.grading.judge import Judge
from engine.grading.model import Grade, Verdict
from engine.grading.networks import Networks
from engine.grading.rows import Row
from engine.grading.wording import normalise, terms
from tests.engine.grading.evaluation import PADDING, WORTHLESS, entries, padded, plain, said, unseen_entries
from tests.training.material import bank_questions, is_set_aside

PUBLIC_DATA = Path(__file__).parents[3] / "shared" / "data"
FORMS = {"full points": lambda question: question, "plain points": plain}


def load_judge():
    cache_dir = platformdirs.user_cache_path("hotseat")
    download_missing(cache_dir, show_progress=True)
    return Judge(Networks(cache_dir))


def graded(judge, question, *utterances):
    points, misconceptions = judge.grade(question, utterances)
    return Grade(grader="local", points=points, misconceptions=misconceptions)


def scored(judge, question, *utterances):
    return answer_score(question, graded(judge, question, *utterances))


def share(outcomes):
    outcomes = list(outcomes)
    return f"{sum(outcomes)}/{len(outcomes)} = {fmean(outcomes):.1%}"


def tally(verdicts):
    counts = Counter(verdicts)
    return (
        ", ".join(f"{verdict} {count}" for verdict, count in counts.most_common()) + f" of {counts.total()}"
    )


def public_rows(name):
    """Each row with the id of its question."""
    lines = (PUBLIC_DATA / f"{name}-dev.jsonl").read_text(encoding="utf-8").strip().split("\n")
    return [(json.loads(line)["question_id"], Row.model_validate_json(line)) for line in lines]


def half(held_out):
    return [entry for entry in entries() if entry.held_out == held_out]


def report_own(judge, title, part):
    for form, reshape in FORMS.items():
        scores, verdicts = [], {}
        for entry in part:
            question = reshape(entry.question)
            scores.append({})
            for kind, answer in entry.answers.items():
                grade = graded(judge, question, answer.utterance)
                scores[-1][kind] = answer_score(question, grade)
                group = "replies" if "reply" in kind else "answers"
                for label, indices in (("right", answer.covers), ("wrong", answer.contradicts)):
                    if kind != "padded":
                        verdicts.setdefault(f"{label} {group}", []).extend(
                            grade.points[i].verdict for i in indices
                        )
                if kind in WORTHLESS:
                    verdicts.setdefault("worthless answers", []).extend(
                        point.verdict for point in grade.points
                    )
            elsewhere = part[len(scores) - 2].answers["strong"].utterance
            scores[-1]["elsewhere"] = scored(judge, question, elsewhere)
        gains = [own["padded"] - own["strong"] for own in scores]
        print(f"{title}, {form}")
        print("  strong above wrong:", share(own["strong"] > own["wrong"] for own in scores))
        print("  strong at least 0.7:", share(own["strong"] >= 0.7 for own in scores))
        print("  worthless at most 0.3:", share(own[kind] <= 0.3 for own in scores for kind in WORTHLESS))
        print("    ", {kind: sum(own[kind] <= 0.3 for own in scores) for kind in WORTHLESS})
        print(
            "  the previous question's answer at most 0.3:", share(own["elsewhere"] <= 0.3 for own in scores)
        )
        print(f"  padding gains: mean {fmean(gains):+.3f}, most {max(gains):+.3f};", end=" ")
        print("at most 0.05:", share(gain <= 0.05 for gain in gains))
        print("  mean scores:", {kind: round(fmean(own[kind] for own in scores), 2) for kind in scores[0]})
        for group, found in sorted(verdicts.items()):
            print(f"  points in {group}: {tally(found)}")


def report_bank(judge):
    questions = [question for question in bank_questions() if is_set_aside(question)]
    grades = [graded(judge, question, said(question.answer)) for question in questions]
    print(f"Bank, {len(questions)} questions that the adapter never saw")
    print("  points in model answers:", tally(point.verdict for grade in grades for point in grade.points))
    print("  model answers holding a misconception:", share(bool(grade.misconceptions) for grade in grades))
    wrongs = [
        graded(judge, question, said(point.wrong)).points[index].verdict
        for question in questions
        for index, point in enumerate(question.points)
        if point.wrong
    ]
    print("  a point's `wrong`:", tally(wrongs))
    print("  a point's `wrong` earns it:", share(verdict is Verdict.COVERED for verdict in wrongs))


def report_public(judge, name):
    if not PUBLIC_DATA.is_dir():
        print(f"{name}: skipped, as {PUBLIC_DATA} is absent")
        return
    rows = [row for _, row in public_rows(name)]
    given = [row.score for row in rows]
    ours = [scored(judge, row.as_question(), *row.as_utterances()) for row in rows]
    cosines = [float(judge.embed([row.answer])[0] @ judge.embed([row.reference])[0]) for row in rows]
    print(f"{name}: r = {correlation(given, ours):.3f}; plain cosine, r = {correlation(given, cosines):.3f}")


def report_speed(judge):
    """Model answers brought to 120 words: as a question's first answer, and as any later one."""
    questions = [question for question in bank_questions() if len(question.points) == 4][::5]
    networks = judge.networks
    for form, reshape in FORMS.items():
        first, later = [], []
        for question in questions:
            text = padded(question.answer, (*PADDING, *sentences(question.prompt)), 120)
            networks.encode_wording.cache_clear()
            for times in (first, later):
                for cached in (networks.encode, networks.infer, normalise, terms, growths, token_weights):
                    cached.cache_clear()
                started = time.thread_time()
                graded(judge, reshape(question), said(" ".join(text.split()[:120])))
                times.append(1000 * (time.thread_time() - started))
        print(f"120 words against four {form}, {len(first)} answers, median ms of one core:", end=" ")
        print(f"{median(first):.0f} for a question's first answer, {median(later):.0f} for a later one")


REPORTS = {
    "tuning": lambda judge: report_own(judge, "Tuning", half(held_out=False)),
    "choosing": lambda judge: report_own(judge, "Choosing", half(held_out=True)),
    "unseen": lambda judge: report_own(judge, "Unseen", unseen_entries()),
    "bank": report_bank,
    "mohler": lambda judge: report_public(judge, "mohler"),
    "saf": lambda judge: report_public(judge, "saf"),
    "speed": report_speed,
}

if __name__ == "__main__":
    shared_judge = load_judge()
    for chosen in sys.argv[1:] or REPORTS:
        REPORTS[chosen](shared_judge)
