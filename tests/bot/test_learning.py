"""`hotseat review`, `progress` and `plan`, piped, with the real grader."""

import json

from PIL import Image

from tests.bot.running import hotseat
from tests.interviewing import write_pack
from tests.samples import LAST_SEAT, RACE


def test_a_newcomer_is_told_how_to_begin_and_gets_a_plan_that_starts():
    assert "Nothing to review yet" in hotseat("review").stdout
    assert json.loads(hotseat("progress", "--json").stdout)["ability"] is None
    refused = hotseat("plan", "--date", "3/4")
    assert refused.returncode and "can't read" in refused.stderr
    plan = json.loads(hotseat("plan", "--date", "2 weeks", "--json").stdout)
    assert len(plan["days"]) == 14
    assert hotseat("plan", "--start").returncode == 0
    [asked] = json.loads(hotseat("report", "--json").stdout)["questions"]
    assert asked["id"] == plan["days"][0]["questions"][0]["id"]


def test_a_miss_shows_in_progress_and_is_reviewed_though_its_pack_is_not_loaded(tmp_path):
    pack = write_pack(tmp_path, LAST_SEAT, LAST_SEAT | {"id": "second-seat"})
    hotseat(
        "practice",
        "--pack",
        pack,
        "--question",
        "last-seat",
        "--question",
        "second-seat",
        stdin="skip\nskip\n",
    )
    assert "databases" in hotseat("progress", "--chart", "chart.png").stdout
    assert Image.open(tmp_path / "chart.png").format == "PNG"
    assert len(json.loads(hotseat("review", "--sooner", "--json").stdout)["reviews"]) == 2
    said = hotseat("review", "--sooner", stdin=f"{RACE}\nshow\nmaybe\nGood\n").stdout
    assert "That covers it" in said
    assert said.count("It comes back") == said.count("How well did you know it") == 2
    assert json.loads(hotseat("review", "--sooner", "--json").stdout) == {"reviews": []}
