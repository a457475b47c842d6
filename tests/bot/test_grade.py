import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.errors import Refusal
from engine.grading.rows import read_rows

ASKED = {"question": "What does an index cost?"}
POINTS = ["Writes become slower.", "The index takes extra disk space."]
RIGHT = "every write gets slower, and it takes up more disk space"
ROW = ASKED | {"id": 1, "answer": RIGHT, "key_points": POINTS}


def write(*rows):
    path = Path("answers.jsonl")
    path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), encoding="utf-8")
    return path


def hotseat_grade(path):
    command = [Path(sys.executable).with_name("hotseat"), "grade", path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_prints_a_score_for_each_row_and_agreement_on_standard_error():
    result = hotseat_grade(
        write(
            ROW | {"score": 5},
            ASKED | {"id": "two", "answer": RIGHT, "reference": " ".join(POINTS), "score": 5},
            ROW | {"id": 3, "answer": "writes get faster and it takes no space", "score": 0},
            ROW | {"id": 4, "answer": "", "score": 0},
            ROW | {"id": 5, "answer": "写入变慢，并且占用磁盘空间", "score": 5},
        )
    )
    assert result.returncode == 0, result.stderr
    scores = {row["id"]: row["score"] for row in map(json.loads, result.stdout.splitlines())}
    assert list(scores) == [1, "two", 3, 4, 5]
    assert scores[1] == scores["two"] >= 0.7
    assert scores[3] <= 0.3
    assert (scores[4], scores[5]) == (0, None)
    assert "Pearson's r" in result.stderr and "over 4 rows" in result.stderr
    assert "1 of 5 not assessed" in result.stderr


def test_a_bad_row_stops_the_command_before_anything_is_graded():
    result = hotseat_grade(write(ROW, ASKED | {"id": 2, "answer": RIGHT}))
    assert (result.returncode, result.stdout) == (2, "")
    assert "line 2: a row needs `reference` or `key_points`" in result.stderr


def test_a_file_saved_on_windows_reads_the_same():
    path = write(ROW, ROW | {"answer": "one\u2028line"})
    clean = read_rows(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_rows(path) == clean


def test_a_very_long_reference_loses_no_sentence():
    reference = [f"Fact number {number} holds." for number in range(70)]
    [row] = read_rows(write(ASKED | {"id": 1, "answer": "", "reference": " ".join(reference)}))
    assert "\n".join(point.text for point in row.as_question().points).split("\n") == reference


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no rows"),
        (b"{oops}", "line 1: Invalid JSON"),
        (json.dumps(ROW | {"answer": None}).encode(), "`answer`"),
        (json.dumps(ROW).encode("utf-16"), "not UTF-8"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(content, cause):
    Path("bad.jsonl").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_rows(Path("bad.jsonl"))
