import asyncio

from engine.bank import overview
from engine.bank.library import Bank
from tests.interviewing import shared_grader

US = "test:server"
ADVERT = (
    "We are a friendly company with offices in three cities and a generous holiday allowance.\n" * 30
    + "You will run our Kubernetes clusters.\nYou will tune slow SQL queries.\nLunch is free on Fridays."
)


class Embedder:
    """The real one, which can be counted, held up or taken away."""

    def __init__(self):
        self.texts, self.is_present, self.ready = [], True, asyncio.Event()
        self.ready.set()

    async def embed(self, texts):
        await self.ready.wait()
        self.texts += texts
        return await shared_grader().embed(texts) if self.is_present else None


async def found(bank, query, **options):
    return [match.card.id for match in await bank.search(US, query, **{"patience_seconds": None} | options)]


async def test_meaning_finds_what_shares_no_word(engine):
    assert (await found(engine.bank, "protecting login credentials"))[0] == "hashes"
    assert await found(engine.bank, "banana bread recipe") == []


async def test_a_long_job_description_finds_each_of_its_skills(engine):
    assert set(await found(engine.bank, ADVERT, limit=2)) == {"pods", "index"}


async def test_words_decide_until_the_models_are_there(engine, tmp_path):
    embedder = Embedder()
    embedder.is_present = False
    bank = Bank(tmp_path, engine.database, embedder)
    assert await found(bank, "Restarting pods") == ["pods"]
    assert {"pods", "index"} <= set(await found(bank, ADVERT, limit=3))
    embedder.is_present = True
    embedder.ready.clear()
    assert await found(bank, "protecting login credentials", patience_seconds=0) == []
    embedder.ready.set()
    assert (await found(bank, "protecting login credentials"))[0] == "hashes"


async def test_the_questions_are_embedded_once_for_every_process(engine, tmp_path):
    first, second = Embedder(), Embedder()
    results = [await found(Bank(tmp_path, engine.database, each), "locks") for each in (first, second)]
    assert results[0] == results[1]
    assert [any("liveness" in text for text in each.texts) for each in (first, second)] == [True, False]


async def test_a_tag_narrows_a_search_or_is_all_of_it(engine):
    async def tagged(query, *tags):
        return [match.card.id for match in await overview.find(engine, US, query, tags, None, 5, None)]

    assert await tagged("", "Locking") == ["last-seat", "deadlock"]
    assert await tagged("", "database", "indexes") == ["index"]
    assert "index" not in await tagged("slow table scan", "locking")
    assert await found(engine.bank, "", tags={"browser"}) == ["paint"]
    assert await found(engine.bank, "passwords", track="design") == []
