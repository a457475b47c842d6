import asyncio

import pytest
import yaml

from engine.bank import drafting, overview
from engine.bank.importing import import_pack
from engine.bank.limits import MAX_PACKS
from engine.chat import Person
from engine.errors import Refusal
from engine.interview.inputs import Control
from tests.engine.bank.conftest import SMALL_BANK, on_both_databases
from tests.interviewing import Candidate, running_engine, write_pack
from tests.samples import PLATEAU
from tests.standins.openai_server import OpenAIStandIn

US = "test:server"
FLAGS = {"id": "flags", "prompt": "Why deploy behind a flag?", "points": ["It can be switched off at once."]}
ROTA = {"id": "rota", "prompt": "Who is paged first?", "points": ["The primary on the rota."]}


async def put(engine, *questions, file="team.yaml", tenant=US, **options):
    return await import_pack(engine, tenant, file, yaml.safe_dump(questions).encode(), **options)


async def own_ids(engine, tenant=US):
    return [card.id for card in await engine.bank.cards(tenant) if card.pack]


@on_both_databases
async def test_another_process_sees_each_import_replacement_and_removal(engine, settings, tmp_path):
    async with running_engine(tmp_path, **settings) as other:
        assert await own_ids(other) == []
        await put(engine, FLAGS)
        assert await own_ids(other) == ["flags"]
        await put(engine, ROTA, file="Team (1).yaml", replace=True)
        assert await own_ids(other) == ["rota"]
        assert await other.bank.get(US, "flags") is None
        assert (await other.bank.get(US, "rota")).prompt == ROTA["prompt"]
        await engine.bank.packs.remove(US, "Team")
        assert len(await other.bank.cards(US)) == len(SMALL_BANK)


async def test_a_pack_belongs_to_its_server_alone(engine):
    await put(engine, FLAGS)
    assert await own_ids(engine, "test:other") == []
    assert await engine.bank.get("test:other", "flags") is None
    assert "flags" not in [match.card.id for match in await engine.bank.search("test:other", FLAGS["prompt"])]
    with pytest.raises(Refusal, match="no pack called"):
        await engine.bank.packs.remove("test:other", "team")


@on_both_databases
async def test_a_refused_import_changes_nothing(engine):
    await put(engine, FLAGS)
    await put(engine, ROTA, name="oncall")
    for questions, replace, cause in [
        ([FLAGS | {"id": "new"}], False, "already a pack called"),
        ([FLAGS | {"id": "new"}, {"prompt": "No points?"}], True, "points: This is required"),
        ([FLAGS | {"id": "new"}, ROTA], True, "“oncall” already has"),
    ]:
        with pytest.raises(Refusal, match=f"(?s)Nothing was imported.*{cause}"):
            await put(engine, *questions, replace=replace)
        assert await own_ids(engine) == ["rota", "flags"]
        assert await engine.bank.get(US, "flags")


@on_both_databases
async def test_of_two_imports_at_once_one_wins_whole(engine):
    results = await asyncio.gather(put(engine, FLAGS), put(engine, ROTA), return_exceptions=True)
    assert sum(isinstance(result, Refusal) for result in results) == 1
    assert [each.id for each in await engine.bank.packs.questions(US, "team")] == await own_ids(engine)


async def test_a_server_has_only_so_many_packs(engine):
    for number in range(MAX_PACKS):
        await put(engine, FLAGS | {"id": f"q{number}"}, name=f"p{number}")
    with pytest.raises(Refusal, match="the limit"):
        await put(engine, ROTA)
    await put(engine, ROTA, name="p0", replace=True)


async def test_a_teams_question_takes_the_place_of_a_built_in_one_there(engine):
    assert "give way to yours" in (await put(engine, FLAGS | {"id": "pods"})).summary
    assert len(await engine.bank.cards(US)) == len(SMALL_BANK)
    assert (await engine.bank.get(US, "pods")).prompt == FLAGS["prompt"]
    assert "restarting" in (await engine.bank.get("test:other", "pods")).prompt


async def test_a_case_that_the_packs_own_solution_fails_stops_the_import(small_bank, tmp_path):
    async with running_engine(tmp_path, sandbox_runner="embedded") as engine:
        with pytest.raises(Refusal, match="wants 5, but this gives 2"):
            await put(engine, PLATEAU | {"cases": [{"args": [[1, 1]], "want": 5}]})
        assert "not tried" not in (await put(engine, PLATEAU)).summary


async def test_an_interview_and_its_report_outlive_the_pack(engine):
    await put(engine, FLAGS)
    candidate = Candidate(engine)
    assert FLAGS["prompt"] in await candidate.start(pack="team")
    await engine.bank.packs.remove(US, "team")
    await candidate.say("It can be switched off at once, with no new deploy.")
    await candidate.say("end")
    assert (await candidate.report()).score > 50


async def test_a_file_given_as_the_pack_is_the_whole_bank(engine, settings, tmp_path):
    await put(engine, FLAGS)
    async with running_engine(tmp_path, pack=write_pack(tmp_path, ROTA), **settings) as only:
        assert [card.id for card in await only.bank.cards(US)] == ["rota"]
        assert [await only.bank.get(US, name) for name in ("flags", "pods")] == [None, None]


@on_both_databases
async def test_marks_favour_a_question_and_its_neighbours_and_flags_are_listed(engine):
    async def mark(person, question, *ratings):
        candidate = Candidate(engine, person)
        await candidate.start(questions=(question,))
        await candidate.say("skip")
        for rating in ratings:
            await engine.interviews.control(candidate.seat, Control(action=rating, round=0))
            await candidate.listen()

    await mark("a", "last-seat", "flag", "good")
    await mark("a", "pods", "flag", "flag")
    await mark("b", "pods", "flag")
    await mark("c", "pods", "good")
    assert await engine.bank.favoured(US) == ("last-seat", "deadlock")
    assert await engine.bank.favoured("test:other") == ()
    [line] = (await overview.describe_flags(engine, US)).splitlines()
    assert "pods" in line
    assert "2 flags" in line
    await overview.clear_flags(engine, US, "pods")
    assert await overview.describe_flags(engine, US) == "No question has been flagged."


@on_both_databases
async def test_drafted_probes_are_used_only_once_approved(small_bank, settings, tmp_path):
    probe, organiser = "What do you do when the release misbehaves?", Person(tenant=US, id="organiser")
    async with (
        OpenAIStandIn({"probes": [{"n": 1, "probe": probe}]}) as server,
        running_engine(tmp_path, model="main", openai_base_url=server.base_url, **settings) as engine,
    ):
        assert (await put(engine, FLAGS)).can_draft_probes
        assert not server.requests
        discarded = await drafting.draft_probes(engine, organiser, "team")
        await drafting.settle(engine, US, discarded.batch, approved=False)
        stale = await drafting.draft_probes(engine, organiser, "team")
        await put(engine, FLAGS, replace=True)
        drafts = await drafting.draft_probes(engine, organiser, "team")
        assert probe in drafts.text
        for tenant, batch in [(US, discarded.batch), (US, stale.batch), ("test:other", drafts.batch)]:
            with pytest.raises(Refusal, match="already settled"):
                await drafting.settle(engine, tenant, batch, approved=True)
        assert (await engine.bank.get(US, "flags")).points[0].probe is None
        await drafting.settle(engine, US, drafts.batch, approved=True)
        assert (await engine.bank.get(US, "flags")).points[0].probe == probe
