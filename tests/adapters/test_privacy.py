import io
import json
from zipfile import ZipFile

from tests.samples import LAST_SEAT, RACE

MARKER = "my zanzibar quokka phrase"


def stored_bytes(tmp_path):
    return b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())


async def answer(user, text, *, finish=True):
    thread = await user.interview(topic="databases")
    await thread.next("Question 1")
    await user.say(thread, text)
    await thread.next("second request")
    if finish:
        await user.say(thread, "end")
        await thread.file()
    return thread


async def exported(user):
    return ZipFile(io.BytesIO((await (await user.command("hotseat export")).file()).content))


async def test_forget_leaves_no_byte_of_what_was_typed_and_spares_everyone_else(chat, tmp_path):
    alice, bob = chat.user("alice"), chat.user("bob")
    await answer(alice, f"{RACE[:-1]}, {MARKER}.")
    await answer(alice, f"{RACE} {MARKER}", finish=False)
    await answer(bob, f"{RACE} bob was here")
    assert MARKER.encode() in stored_bytes(tmp_path)

    question = await alice.ask("hotseat forget")
    assert MARKER.encode() in stored_bytes(tmp_path)
    bobs = await bob.ask("hotseat forget")
    assert "someone else's" in (await bob.press(bobs, action=question.buttons["Delete everything"])).text
    assert "2 interviews" in (await alice.press(question, "Delete everything")).text

    assert MARKER.encode() not in stored_bytes(tmp_path)
    assert alice.id.encode() not in stored_bytes(tmp_path)
    assert b"bob was here" in stored_bytes(tmp_path)


async def test_export_holds_ones_own_words_and_no_answer_key_that_is_in_play(chat):
    alice, bob = chat.user("alice"), chat.user("bob")
    await answer(bob, f"{RACE} bob was here")
    await answer(alice, f"{RACE} {MARKER}", finish=False)
    archive = await exported(alice)
    data = archive.read("data.json").decode()
    assert archive.namelist() == ["data.json"]
    assert json.loads(data)["person"] == alice.id
    assert MARKER in data
    assert "bob was here" not in data
    assert LAST_SEAT["points"][1]["text"] not in data
    assert any(name.startswith("reports/") for name in (await exported(bob)).namelist())
