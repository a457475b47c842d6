from collections import Counter
from random import Random

import pytest
import yaml

from bot.settings import Settings
from bot.wiring import open_sandbox
from engine.bank.check_wording import quiz_bias
from engine.bank.checking import check
from engine.bank.quiz_options import shuffled
from engine.bank.reading import read
from engine.bank.schema import QuizItem
from tests.interviewing import shared_grader, write_pack
from tests.samples import LAST_SEAT, LOCK, PLATEAU, RACE

SEAT = LAST_SEAT | {"answer": f"{RACE} {LOCK}"}
CODING = PLATEAU | {
    "answer": None,
    "wrong_solution": "def longest_plateau(xs):\n    return len(xs)\n",
    "generator": "def generate(rng, n):\n    return [[rng.randint(0, 2) for _ in range(n)]]\n",
}


@pytest.fixture
async def faults_of(tmp_path):
    sandbox = open_sandbox(Settings(sandbox_runner="embedded"))

    async def run(*packs, strict=False):
        paths = [write_pack(tmp_path, *pack) for pack in packs]
        findings = await check(paths, shared_grader(), sandbox.runners, strict=strict)
        return {fault.field: fault.message for fault in findings.faults}

    yield run
    await sandbox.close()


async def test_sound_questions_and_a_minimal_one_pass(faults_of):
    assert await faults_of([SEAT, CODING, {"prompt": "Why flags?", "points": ["They switch off."]}]) == {}


async def test_strictness_demands_a_complete_question(faults_of):
    found = await faults_of([{"prompt": "Why flags?", "points": ["They switch off."]}], strict=True)
    assert {"id", "quiz", "answer", "points", "points[1].probe", "points[1].hint"} <= found.keys()


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        (
            {"cases": [{"args": [[1, 1, 2]], "want": 5}], "generator": None},
            "cases[1]",
            "the solution gives 2",
        ),
        ({"solution": "def longest_plateau(xs)", "generator": None}, "solution", "SyntaxError"),
        ({"wrong_solution": PLATEAU["solution"]}, "wrong_solution", "passes every case"),
        ({"wrong_solution": "def longest_plateau(xs): return typo"}, "wrong_solution", "crashes on every"),
        ({"generator": "def generate(rng, n): return [['a'] * n]"}, "generator", "not of the type list[int]"),
        ({"generator": "def generate(rng, n): return [[rng.randrange(n - 1)]]"}, "generator", "ValueError"),
        (
            {"solution": PLATEAU["solution"].replace("default=0", "default=0) + 0 // (len(xs) - 4")},
            "generator",
            "ZeroDivision",
        ),
    ],
)
async def test_faulty_code_is_found_in_the_sandbox(faults_of, change, field, cause):
    found = await faults_of([CODING | change])
    assert list(found) == [field]
    assert cause in found[field]


async def test_a_probe_or_hint_that_states_its_point_is_found(faults_of):
    point = {
        "text": LOCK,
        "probe": "Would a unique constraint or row lock make the second booking fail or wait?",
    }
    found = await faults_of([SEAT | {"points": [point], "hints": ["Think.", f"Note: {LOCK}"]}])
    assert found.keys() == {"points[1].probe", "hints[2]"}


async def test_a_model_answer_that_misses_the_points_is_found(faults_of):
    assert list(await faults_of([SEAT | {"answer": "I would add more web servers."}])) == ["answer"]


async def test_repeats_are_found_across_files(faults_of):
    prompt = "Two customers book the last seat at the same time. How do you ensure that only one gets it?"
    assert (
        "nearly repeats last-seat"
        in (await faults_of([SEAT], [SEAT | {"id": "b", "prompt": prompt}]))["prompt"]
    )
    assert "has the same id" in (await faults_of([SEAT], [CODING | {"id": SEAT["id"]}]))["id"]


def biases(right_lengths):
    quizzes = [
        {"prompt": "?", "right": "r" * length, "wrong": ["ww", "wwww", "wwwwww"], "explanation": "So."}
        for length in right_lengths
    ]
    pack = [{"prompt": f"Q{n}", "points": ["p"], "quiz": quiz} for n, quiz in enumerate(quizzes)]
    return [fault.message for fault in quiz_bias(read("a.yaml", yaml.safe_dump(pack).encode()).entries, "a")]


def test_a_quiz_that_length_gives_away_is_found_once_there_are_enough_items():
    assert biases([1, 3, 5, 7] * 10) == []
    assert biases([7] * 5) == []
    assert biases([1, 3, 7, 7] * 10) == ["Picking the longest option scores 50%, where chance is 25%."]


def test_the_right_option_lands_everywhere_alike():
    item, random = QuizItem(prompt="?", right="yes", wrong=("a", "b", "c"), explanation="So."), Random(1)
    deals = [shuffled(item, random) for _ in range(2000)]
    assert all(options[right] == "yes" and len(set(options)) == 4 for options, right in deals)
    assert all(430 < count < 570 for count in Counter(right for _, right in deals).values())
