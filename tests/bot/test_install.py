"""Installed outside the checkout. Its dependencies are borrowed, so nothing is downloaded twice."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests import samples
from tests.bot.running import hotseat
from tests.interviewing import write_pack

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.slow
def test_a_wheel_holds_all_that_an_interview_needs(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, CHECKOUT]
    subprocess.run(build, check=True, capture_output=True)
    home = tmp_path / "home"
    venv.create(home)
    python = home / "bin" / "python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index"]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    # A path in a .pth file comes after the wheel, and the editable link inside it is not followed.
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    where = subprocess.run(
        [python, "-c", "import engine; print(engine.__file__)"], capture_output=True, text=True
    )
    assert where.stdout.startswith(str(home))
    installed = home / "bin" / "hotseat"
    done = hotseat("practice", "--track", "design", stdin="no idea\nskip", command=installed)
    assert "Report: 0/100" in done.stdout, done.stderr
    done = hotseat(
        "practice",
        "--pack",
        write_pack(tmp_path, samples.PLATEAU),
        stdin=samples.RIGHT_CODE,
        command=installed,
    )
    assert "passed all 3 tests" in done.stdout, done.stderr
