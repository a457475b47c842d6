"""The grader's own process: it is replaced when it dies, and never outlives the one that started it."""

import asyncio
import os
import signal
import subprocess
import sys

import psutil
import pytest
from platformdirs import user_cache_path

from engine.grading.downloads import model_files
from engine.grading.local import LocalGrader
from engine.grading.process import Fault
from tests.benchmarks.grading import load_judge
from tests.engine.grading.evaluation import said
from tests.engine.grading.test_local import SEAT
from tests.samples import RACE

CACHE = user_cache_path("hotseat")


async def test_it_survives_sigterm_and_is_replaced_after_a_kill(grader):
    before, first = await grader.grade(SEAT, [said(RACE)]), grader._judge.pid
    os.kill(first, signal.SIGTERM)
    assert await grader.grade(SEAT, [said(RACE)]) == before
    assert grader._judge.pid == first
    os.kill(first, signal.SIGKILL)
    assert await asyncio.gather(*(grader.grade(SEAT, [said(RACE)]) for _ in range(5))) == [before] * 5


def test_it_ends_when_its_parent_is_killed(grader):
    program = f"""
import pathlib, time
from engine.grading.process import JudgeProcess
judge = JudgeProcess(pathlib.Path({str(CACHE)!r}), 2)
print(judge.pid, flush=True)
time.sleep(60)
"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        assert child.ppid() == parent.pid
        parent.kill()
        # The child holds the same stderr, so this returns only once it has gone too.
        assert parent.communicate(timeout=20) == (b"", b"")


async def test_a_fault_is_logged_without_the_words_that_caused_it(grader, caplog):
    with pytest.raises(Fault):
        grader._judge.call("a private remark")
    assert "AttributeError" in caplog.text
    assert "private remark" not in caplog.text
    assert not (await grader.grade(SEAT, [said(RACE)])).not_assessed


async def test_a_damaged_graph_is_built_again(grader, tmp_path):
    for copy, original in zip(model_files(tmp_path), model_files(CACHE), strict=True):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.symlink_to(original)
    intact = (CACHE / "models" / "adapted.graph").read_bytes()
    (tmp_path / "models" / "adapted.graph").write_bytes(intact[:-1000])
    assert await LocalGrader(tmp_path).grade(SEAT, [said(RACE)]) == await grader.grade(SEAT, [said(RACE)])
    assert (tmp_path / "models" / "adapted.graph").stat().st_size == len(intact)


def test_expecting_a_question_leaves_none_of_its_words_to_encode(grader):
    judge = load_judge()
    judge.expect(SEAT)
    encoded = judge.networks.encode_wording.cache_info().misses
    judge.grade(SEAT, [said(RACE)])
    assert judge.networks.encode_wording.cache_info().misses == encoded
