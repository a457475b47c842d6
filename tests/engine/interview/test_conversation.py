"""Through the real store, grader and sandbox."""

import pytest

from engine.chat import File, Person
from engine.errors import Refusal
from engine.grading.local import LocalGrader
from engine.interview.phases import Phase
from engine.report.render import full
from tests import samples
from tests.interviewing import Candidate, running_engine, write_pack
from tests.samples import BUGGY_CODE, LOCK, MYTH, QUEUE, RACE, RIGHT_CODE

SEAT = {"questions": ["last-seat"]}
PLATEAU = {"questions": ["longest-plateau"]}


def kinds(report):
    return [fact.kind for fact in report.facts if fact.point is not None]


async def test_a_strong_answer_draws_the_scaled_up_scenario(candidate):
    await candidate.start(**SEAT)
    assert "50,000 people" in await candidate.say(f"{RACE} {LOCK}")
    assert "Report: " in await candidate.say(QUEUE)
    assert kinds(await candidate.report()) == ["covered"] * 3


async def test_a_partial_answer_is_quoted_and_probed_where_it_fell_short(candidate):
    await candidate.start(**SEAT)
    reply = await candidate.say(RACE)
    assert "What stops the second request?" in reply
    assert "You said “" in reply


async def test_a_wrong_claim_is_challenged_and_not_corrected(candidate):
    await candidate.start(**SEAT)
    reply = await candidate.say(MYTH)
    assert "What does each one see?" in reply
    assert "read committed" not in reply


async def test_someone_stuck_gets_a_hint_and_then_an_easier_question(candidate):
    await candidate.start(track="fundamentals", level=3)
    assert "between the read and the write" in await candidate.say("no idea")
    assert "Question 2" in await candidate.say("still no idea, sorry")
    assert [each.question.difficulty for each in (await candidate.state()).rounds] == [3, 2]


async def test_a_declined_probe_is_never_asked_again(candidate):
    await candidate.start(**SEAT)
    await candidate.say(RACE)
    later = [await candidate.say(text) for text in ("no idea", "no idea", "no idea")]
    assert not any("What stops the second request?" in reply for reply in later)
    assert "Report: " in "".join(later)


async def test_strong_average_and_stuck_candidates_are_told_apart(sample_engine):
    async def take(*lines):
        candidate = Candidate(sample_engine, person=lines[0])
        await candidate.start(track="fundamentals", level=3, minutes=14, timed=False)
        while (state := await candidate.state()).phase != Phase.CLOSED:
            await candidate.say(lines[min(len(state.round.messages), len(lines) - 1)])
        return (await candidate.report()).score, [each.question.difficulty for each in state.rounds]

    strong, average, stuck = (
        await take(f"{RACE} {LOCK}", QUEUE),
        await take(RACE, "that's all"),
        await take("no idea"),
    )
    assert strong[0] > 80 > average[0] > 20 > stuck[0]
    assert strong[1] == [3, 4, 5]
    assert stuck[1][:3] == [3, 2, 1]


@pytest.mark.parametrize(
    ("aside", "reply"),
    [
        ("Can the list be empty?", "then the answer is 0"),
        ("could the list be empty btw", "then the answer is 0"),
        ("How fast is the disk?", "assumption"),
        ("could you repeat that", "longest run of equal neighbours"),
        ("give me a minute", "take your time"),
        ("are you a human?", "not a person"),
    ],
)
async def test_an_aside_gets_its_reply_and_is_not_graded(candidate, aside, reply):
    await candidate.start(**PLATEAU)
    assert reply in await candidate.say(aside)
    round = (await candidate.state()).round
    assert (round.answers, round.probes, round.grade) == ([], (), None)


async def test_a_question_is_graded_on_all_that_was_said(candidate):
    await candidate.start(**SEAT)
    await candidate.send(RACE)
    assert "50,000 people" in await candidate.say(LOCK)


async def test_a_piece_that_crosses_our_reply_joins_its_answer(candidate):
    await candidate.start(track="fundamentals", level=3)
    await candidate.say(f"{RACE} {LOCK}")
    sent_at = candidate.engine.now()
    assert "Question 2" in await candidate.say("hmm, tricky one")
    await candidate.say(QUEUE, at=sent_at)
    first, second = (await candidate.state()).rounds
    assert first.grade.points[2].verdict == "covered"
    assert second.messages == ()


async def test_a_design_moves_through_its_five_stages(candidate):
    heard = await candidate.start(questions=["shortener"])
    for point in samples.SHORTENER["points"]:
        heard += await candidate.say(point["text"])
    places = [heard.index(line) for line in samples.SHORTENER["stages"].values()]
    assert places == sorted(places)
    assert kinds(await candidate.report()) == ["covered"] * 5


async def test_failing_code_shows_the_input_and_the_probe_starts_from_it(candidate):
    assert "def longest_plateau" in await candidate.start(**PLATEAU)
    reply = await candidate.say(BUGGY_CODE)
    for expected in ("passed 2 of 3 tests", "[]", "expected: 0", "actual:   1", "Walk through that input"):
        assert expected in reply
    reply = await candidate.say(RIGHT_CODE)
    assert "passed all 3 tests" in reply
    assert "How does the time grow" in reply


async def test_editing_the_code_runs_it_again_until_the_question_closes(candidate):
    await candidate.start(**PLATEAU)
    await candidate.say(BUGGY_CODE, id="code")
    assert await candidate.say(BUGGY_CODE, id="code", edited=True) == ""
    assert "passed all 3" in await candidate.say(RIGHT_CODE, id="code", edited=True)
    await candidate.say("end")
    score = (await candidate.report()).score
    assert "doesn't change its score" in await candidate.say(BUGGY_CODE, id="code", edited=True)
    assert (await candidate.report()).score == score


async def test_run_tries_code_without_scoring_it(candidate):
    await candidate.start(**PLATEAU)
    assert "Not scored" in await candidate.say(f"run\n{BUGGY_CODE}")
    assert "4" in await candidate.say("run [5, 5, 5, 5]")
    assert (await candidate.state()).round.submissions == ()


async def test_a_sketch_is_discussed_and_not_failed(candidate):
    await candidate.start(**PLATEAU)
    reply = await candidate.say("```\nfor each item\n  if same as the last one, add one to the count\n```")
    assert "sketch" in reply
    assert (await candidate.state()).round.submissions == ()


async def test_slow_code_draws_can_you_do_better_and_its_claim_is_challenged(tmp_path):
    question = samples.PLATEAU | {"generator": "def generate(rng, n):\n    return [[rng.randrange(2)] * n]"}
    slow = """```python
def longest_plateau(xs):
    best = 0
    for start in range(len(xs)):
        stop = start
        while stop < len(xs) and xs[stop] == xs[start]:
            stop += 1
        best = max(best, stop - start)
    return best
```"""
    async with running_engine(
        tmp_path, pack=write_pack(tmp_path, question), sandbox_runner="embedded"
    ) as engine:
        candidate = Candidate(engine)
        await candidate.start(**PLATEAU)
        assert "passed all" in await candidate.say(slow)
        reply = await candidate.say("the time is O(n), one pass")
        assert "You said “the time is O(n)”" in reply
        assert "about n²" in reply
        await candidate.say("end")
        assert kinds(await candidate.report()) == ["wrong"]


async def test_code_in_a_language_with_no_runner_is_not_assessed(candidate):
    await candidate.start(**PLATEAU)
    assert "was not run" in await candidate.say("```go\nfunc longestPlateau(xs []int) int { return 0 }\n```")
    await candidate.say("end")
    assert (await candidate.report()).score is None


async def test_the_language_last_written_in_is_remembered(candidate):
    await candidate.start(**PLATEAU)
    await candidate.say("```js\nconst longestPlateau = (xs) => 0;\n```")
    assert (await candidate.engine.interviews.last_options(candidate.person)).language == "javascript"


async def test_length_and_speed_earn_nothing_without_substance(candidate):
    await candidate.start(**SEAT)
    await candidate.say(
        "First, because it matters, I would align with the stakeholders on best practice. " * 30
    )
    await candidate.say("end")
    assert (await candidate.report()).score <= 5


async def test_without_the_models_the_interview_runs_and_nothing_is_scored(tmp_path):
    (tmp_path / "not-a-folder").touch()
    grader, pack = LocalGrader(tmp_path / "not-a-folder"), write_pack(tmp_path, *samples.ladder())
    async with running_engine(tmp_path, pack=pack, grader=grader) as engine:
        candidate = Candidate(engine)
        await candidate.start()
        reply = await candidate.say(RACE)
        assert "not assessed" in reply
        assert "step by step" in reply
        await candidate.say("skip")
        await candidate.say("skip")
        await candidate.say("end")
        report = await candidate.report()
    assert (report.score, report.ability) == (None, None)
    assert report.facts[0].kind == "not_assessed"

    button = next(each for each in candidate.replies[-1].buttons if each.label == "Try grading again")
    async with running_engine(tmp_path, pack=pack) as candidate.engine:
        assert "/100" in await candidate.press(button.action)
        assert (await candidate.report()).facts[0].kind == "covered"
        assert await candidate.engine.learning.evidence(candidate.person)


async def test_an_image_or_a_voice_message_is_plainly_not_read(candidate):
    await candidate.start(questions=["shortener"])
    assert "not read" in await candidate.say("", files=[File(name="diagram.png", content=b"\x89PNG")])
    assert "voice" in await candidate.say("", files=[File(name="voice-message.ogg", content=b"OggS")])
    assert (await candidate.state()).round.answers == []


async def test_a_pasted_secret_never_reaches_the_store(candidate, tmp_path):
    secret = "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
    await candidate.start(**SEAT)
    assert "masked" in await candidate.say(f"{RACE} My token is {secret}")
    assert all(secret.encode() not in path.read_bytes() for path in (tmp_path / "data").iterdir())


async def test_only_the_candidate_can_press_the_buttons(candidate):
    await candidate.start(**SEAT)
    end = candidate.replies[-1].buttons[-1].action
    for stranger in (Person(tenant="test:server", id="other"), Person(tenant="test:other", id="candidate")):
        with pytest.raises(Refusal):
            await candidate.engine.interviews.press(stranger, end, "click")
    assert "Report" in await candidate.press(end)


async def test_an_old_skip_button_does_not_skip_the_new_question(candidate):
    await candidate.start(track="fundamentals")
    skip = next(button.action for button in candidate.replies[-1].buttons if button.label == "Skip")
    assert "Question 2" in await candidate.press(skip)
    assert "earlier question" in await candidate.press(skip)


async def test_a_point_that_stays_disputed_is_marked(candidate):
    await candidate.start(**SEAT)
    await candidate.say(RACE)
    await candidate.say("end")
    assert "did not get in full" in await candidate.say("dispute F1")
    menu = next(reply for reply in candidate.replies if reply.menus).menus[0]
    assert "marked as disputed" in await candidate.press(f"{menu.action}:{menu.choices[0].value}")
    assert kinds(await candidate.report()) == ["covered", "disputed"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"topic": "databses"}, "Did you mean “databases”"),
        ({"topic": "databases", "track": "design"}, "No question fits"),
        ({"questions": ["nope"]}, "no question called"),
        ({"language": "cobol"}, "Choose from"),
    ],
)
async def test_a_choice_that_fits_nothing_names_the_cause(candidate, options, cause):
    with pytest.raises(Refusal, match=cause):
        await candidate.start(**options)


async def test_a_topic_is_found_as_people_type_it(candidate):
    assert "link shortener" in await candidate.start(topic=" Web Service ")


async def test_a_snippet_after_passing_does_not_replace_the_solution(candidate):
    await candidate.start(**PLATEAU)
    await candidate.say(RIGHT_CODE)
    await candidate.say("like so\n```python\nfor x in stream:\n    best = max(best, x)\n```")
    assert len((await candidate.state()).rounds[0].submissions) == 1


async def test_thinking_aloud_does_not_use_up_a_coding_question(candidate):
    await candidate.start(**PLATEAU)
    for number in range(7):
        await candidate.say(f"One pass is enough, so the time is O(n), thought {number}.")
    assert "passed all 3" in await candidate.say(RIGHT_CODE)


async def test_a_design_left_after_one_stage_is_incomplete(candidate):
    await candidate.start(questions=["shortener"])
    await candidate.say(samples.SHORTENER["points"][0]["text"])
    await candidate.say("end")
    assert (await candidate.report()).score < 50


async def test_an_edit_that_cannot_be_read_leaves_the_answer_standing(candidate):
    await candidate.start(**SEAT)
    await candidate.say(RACE, id="first")
    assert "haven't read it" in await candidate.say(RACE * 200, id="first", edited=True)
    assert (await candidate.state()).round.answers[0].text == RACE


async def test_skip_said_twice_in_one_breath_skips_once(candidate):
    await candidate.start(track="fundamentals")
    at = candidate.engine.now()
    await candidate.say("skip", at=at)
    await candidate.say("next question", at=at)
    assert len((await candidate.state()).rounds) == 2


async def test_the_report_of_an_open_question_gives_nothing_away(candidate):
    await candidate.start(**SEAT)
    await candidate.say(RACE)
    shown = full(await candidate.report(), await candidate.state())
    assert "unique constraint" not in shown
    assert samples.LAST_SEAT["answer"] not in shown


@pytest.mark.parametrize(
    ("point", "answer"),
    [
        ("Merge sort is stable.", "Merge sort is unstable."),
        ("The cat command prints a file.", "I would concatenate the two strings."),
    ],
)
async def test_a_word_inside_another_word_earns_nothing(tmp_path, point, answer):
    pack = write_pack(tmp_path, {"prompt": "What do you know about this tool?", "points": [point]})
    async with running_engine(tmp_path, pack=pack) as engine:
        candidate = Candidate(engine)
        await candidate.start()
        await candidate.say(answer)
        await candidate.say("end")
        assert (await candidate.report()).score <= 20
