import json
import os
import pty
import select
import signal
import subprocess
import time

import pytest

from adapters.terminal.keyboard import is_unfinished
from adapters.terminal.pipe import messages_in
from tests import samples
from tests.bot.running import HOTSEAT, hotseat
from tests.interviewing import write_pack
from tests.samples import LOCK, RACE, RIGHT_CODE


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, samples.LAST_SEAT, samples.PLATEAU)


def test_a_piped_line_is_a_message_and_so_is_a_fenced_block():
    lines = ["one\n", "\n", "see ```py\n", "a\n", "\n", "b```\n", "```x```\n", "```\n", "open\n"]
    assert list(messages_in(lines)) == ["one", "see ```py\na\n\nb```", "```x```", "```\nopen\n"]


@pytest.mark.parametrize(
    ("text", "goes_on"),
    [
        ("a lock", False),
        ("```py", True),
        ("```py\nx\n```", False),
        ("def f():\n  x", True),
        ("def f():\n  x\n", False),
    ],
)
def test_enter_adds_a_line_only_inside_code(text, goes_on):
    assert is_unfinished(text) == goes_on


def test_a_piped_interview_ends_in_a_report_that_report_and_replay_read_back(pack):
    typed = f"\ufeff{RACE}\r\n{LOCK}\r\n".encode() + b"caf\xe9\r\n" + RIGHT_CODE.encode()
    done = hotseat(
        "practice", "--pack", pack, "--question", "last-seat", "--question", "longest-plateau", stdin=typed
    )
    assert done.returncode == 0, done.stderr
    for expected in ("What stops the second request?", "passed all 3 tests", "FACTS", "ADVICE", "Day 3"):
        assert expected in done.stdout

    report = json.loads(hotseat("report", "--json").stdout)
    assert 50 < report["score"] <= 100
    assert report["advice"]
    quotes = [fact["quote"] for fact in report["facts"] if "quote" in fact]
    assert quotes
    assert all(quote in f"{RACE}\n{LOCK}" for quote in quotes)
    assert samples.LAST_SEAT["answer"] in hotseat("report", report["id"]).stdout
    assert f"Candidate  {RACE}" in hotseat("replay").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["report"], "no interview yet"),
        (["practice", "--topic", "astrology"], "no topic called"),
        (["practice", "--pack", "missing.yaml"], "missing.yaml"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    done = hotseat(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("HOTSEAT_QUIET_GAP_SECONDS", "soon")
    assert "HOTSEAT_QUIET_GAP_SECONDS" in hotseat("report").stderr


class Terminal:
    def __init__(self, *arguments):
        self.keys, screen = pty.openpty()
        environment = os.environ | {"TERM": "xterm", "COLUMNS": "100", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.process = subprocess.Popen(
            [HOTSEAT, *map(str, arguments)], stdin=screen, stdout=screen, stderr=screen, env=environment
        )
        os.close(screen)
        self.unread = ""

    def expect(self, text):
        deadline = time.monotonic() + 120
        while text not in self.unread:
            assert time.monotonic() < deadline, self.unread
            if select.select([self.keys], [], [], 0.1)[0]:
                self.unread += os.read(self.keys, 65536).decode(errors="replace")
        self.unread = self.unread.partition(text)[2]

    def type(self, text):
        self.expect("\x1b[?2004h")  # the prompt turns bracketed paste on once it is ready
        os.write(self.keys, text.encode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self.keys)


def test_ctrl_c_pauses_and_the_next_run_resumes_and_takes_a_paste(pack):
    with Terminal(
        "practice", "--pack", pack, "--question", "longest-plateau", "--question", "last-seat"
    ) as terminal:
        terminal.expect("Question 1")
        terminal.type("\x03")
        terminal.expect("pick up")
        assert terminal.process.wait(timeout=120) == 0
    with Terminal("practice") as terminal:
        terminal.expect("Welcome back")
        terminal.type(f"\x1b[200~{RIGHT_CODE}\x1b[201~\r")
        terminal.expect("passed all 3 tests")
        terminal.type("skip\r")
        terminal.expect("Two people book")
        terminal.type("\x04")
        terminal.expect("Report")
