"""The real `hotseat` command, in a process of its own."""

import subprocess
import sys
from pathlib import Path

HOTSEAT = str(Path(sys.executable).parent / "hotseat")


def hotseat(*arguments, stdin="", command=HOTSEAT):
    given = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([command, *map(str, arguments)], input=given, capture_output=True, timeout=240)
    return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())
