"""Packs and search, on both platforms."""

import pytest

from engine.bank.limits import MAX_BYTES
from engine.chat import File
from tests.engine.bank.conftest import small_bank  # noqa: F401
from tests.standins.openai_server import OpenAIStandIn

PROMPT = "Why does @everyone deploy behind a flag?"
PROBE = "What do you do when the release misbehaves?"
SHEET = File(name="team.csv", content=f"Question,Answer\n{PROMPT},It can be switched off.\n".encode())


@pytest.fixture
def chat_questions(small_bank):  # noqa: F811
    return None


async def upload(chat, user, file):
    if chat.platform == "discord":
        return await user.ask("hotseat packs import", file=file)
    return await (await user.submit(await user.command("hotseat packs import"), file=file)).next()


async def test_an_organiser_imports_a_pack_that_others_use_and_cannot_change(chat):
    boss, alice = chat.user("boss", manager=True), chat.user("alice")
    assert "Imported the pack “team”" in (await upload(chat, boss, SHEET)).text
    assert "team: 1 question" in (await alice.ask("hotseat packs list")).text
    assert "No pack" in (await chat.user("carol", workspace=1).ask("hotseat packs list")).text
    await (await alice.interview(pack="team")).next("deploy behind a flag")
    for name, options in {"import": {"file": SHEET}, "remove": {"name": "team"}, "flags": {}}.items():
        assert "Only an organiser" in (await alice.ask(f"hotseat packs {name}", **options)).text
    assert "No question has been flagged" in (await boss.ask("hotseat packs flags")).text
    confirmation = await boss.ask("hotseat packs remove", name="team")
    assert "Removed" in (await boss.press(confirmation, "Remove")).text
    assert "No pack" in (await alice.ask("hotseat packs list")).text


async def test_a_faulty_or_oversized_upload_is_refused_with_its_cause(chat):
    boss = chat.user("boss", manager=True)
    faulty = File(name="team.csv", content=SHEET.content + b"No answer?,\n")
    assert "team.csv:3: This row needs" in (await upload(chat, boss, faulty)).text
    assert "5 MB" in (await upload(chat, boss, File(name="a.csv", content=b"x" * (MAX_BYTES + 1)))).text
    assert "No pack" in (await boss.ask("hotseat packs list")).text


async def test_a_search_result_starts_an_interview_on_that_question(chat):
    alice = chat.user("alice")
    results = await alice.ask("hotseat search", words="storing passwords", tag="security")
    thread = alice.follow(await alice.press(results, "How do you store passwords?"))
    await thread.next("How do you store passwords?")


class TestWithALanguageModel:
    @pytest.fixture
    async def chat_settings(self):
        async with OpenAIStandIn({"probes": [{"n": 1, "probe": PROBE}]}) as server:
            yield {"model": "main", "openai_base_url": server.base_url}

    async def test_the_import_offers_probes_for_approval(self, chat):
        boss = chat.user("boss", manager=True)
        drafts = await boss.press(await upload(chat, boss, SHEET), "Draft probes")
        assert PROBE in drafts.text
        assert "Approved" in (await boss.press(drafts, "Approve")).text
        [question] = await chat.engine.bank.packs.questions(boss.tenant, "team")
        assert question.points[0].probe == PROBE
