import json

from tests.bot.running import hotseat

SHEET = "Question;Answer;Topic\nWhy deploy behind a flag?;It can be switched off at once.;Releases\n"


def listed(*options):
    return json.loads(hotseat("bank", "list", "--json", *options).stdout)


def test_a_sheet_is_imported_listed_and_removed(tmp_path):
    (tmp_path / "Our Team.csv").write_text(SHEET)
    assert "Imported the pack “our-team”: 1 question." in hotseat("bank", "import", "Our Team.csv").stdout
    [question] = listed("--topic", "releases", "--pack", "our team")
    assert question["points"][0]["text"] == "It can be switched off at once."
    assert "no pack called" in hotseat("bank", "remove", "our-team", "--server", "discord:1").stderr
    assert "Removed" in hotseat("bank", "remove", "our-team").stdout


def test_the_built_in_bank_has_its_five_hundred_questions():
    tracks = [question["track"] for question in listed()]
    for track, fewest in {"algorithms": 120, "fundamentals": 320, "design": 60}.items():
        assert tracks.count(track) >= fewest


def test_check_exits_with_one_and_names_the_place(tmp_path):
    (tmp_path / "good.csv").write_text(SHEET)
    (tmp_path / "bad.yaml").write_text("- prompt: Why?\n  points: [So.]\n  track: algos\n")
    assert hotseat("bank", "check", "good.csv").returncode == 0
    done = hotseat("bank", "check", "bad.yaml")
    assert done.returncode == 1
    assert done.stdout.startswith("bad.yaml:3: track: ")
