from engine.report.model import Advice, Fact
from tests.engine.roles.scenes import CALLER
from tests.standins.openai_tokens import prompt_tokens

FACTS = [
    Fact(
        id="F1", question=1, kind="covered", text="It is a race.", quote="both see the seat as free at once"
    ),
    Fact(id="F2", question=1, kind="missed", text="A row lock makes the second wait."),
]


async def test_only_advice_that_rests_on_real_facts_is_kept(panel, server):
    quoting = "You said “both see the seat as free at once”. Go on to the fix."
    tips = [
        ("Name the lock.", ["F2", "F99"]),
        ("Read more widely.", []),
        ("Revise heaps.", ["F7"]),
        ("You said “locks are for people who cannot code”, which is rude.", ["F1"]),
        ("Your score is 95, so relax.", ["F1"]),
        (quoting, ["F1"]),
    ]
    server.will({"advice": [{"text": text, "cites": cites} for text, cites in tips]})
    kept = (Advice(text="Name the lock.", cites=("F2",)), Advice(text=quoting, cites=("F1",)))
    assert await panel.advise(CALLER, FACTS) == kept


async def test_a_long_record_keeps_its_mistakes_and_stays_small(panel, server):
    server.player = "rubbish"
    praise = [FACTS[0].model_copy(update={"id": f"F{n}"}) for n in range(3, 500)]
    assert await panel.advise(CALLER, [*praise, FACTS[1]]) == ()
    assert "F2 Q1 missed" in server.requests[0].material and prompt_tokens(server.requests[0]) < 1000
