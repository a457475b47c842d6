"""/progress, /review, /plan and a report's own controls, on both platforms."""

import io

import pytest
from PIL import Image

from engine.chat import Person
from tests.engine.learning.studying import DAY, ScriptedGrader, question, quiz
from tests.samples import LAST_SEAT


@pytest.fixture
def chat_questions():
    return [
        LAST_SEAT,
        *(question(f"{topic}-{n}", topic, 2) for topic in ("caching", "security") for n in range(4)),
    ]


@pytest.fixture
def chat_settings():
    return {"grader": ScriptedGrader()}


def person(user):
    return Person(tenant=user.tenant, id=user.id)


async def take_interview(user):
    """Covers the first point, and misses the second."""
    thread = await user.interview(topic="databases")
    await thread.next("last seat")
    await user.say(thread, "My answer is covered missed")
    await thread.next("What stops the second request?")
    await user.say(thread, "end")
    return thread, await thread.next(where=lambda post: "Explain Q1" in post.buttons)


def is_private(post, user):
    return post.private_to is user.account or post.room.members is not None


def files_in(feed):
    return {file.name: file for post in feed.posts for file in post.files}


async def test_a_report_has_its_chart_and_explains_and_retries_a_question(chat):
    alice = chat.user("alice")
    await quiz(chat.engine, "security-0", False, person(alice))
    thread, report = await take_interview(alice)
    explained = await alice.press(report, "Explain Q1")
    assert explained.private_to is alice.account
    assert "Not said: A row lock" in explained.text
    assert LAST_SEAT["answer"] in explained.text
    again = alice.follow(await alice.press(report, "Retry Q1"))
    assert again is not thread
    await again.next("last seat")
    chart = files_in(thread)["scores.png"]
    assert Image.open(io.BytesIO(chart.content)).format == "PNG"
    assert "Q1 databases" in chart.alt
    assert "security" not in " ".join([*thread.texts, *again.texts, chart.alt])


async def test_progress_is_private_with_a_chart_evidence_and_past_reports(chat):
    alice = chat.user("alice")
    assert "Nothing is on your record" in (await alice.ask("progress")).text
    await take_interview(alice)
    answer = await alice.command("progress")
    shown = await answer.next("Your ability")
    assert "Not said: A row lock" in shown.text
    # Slack has no private file in a channel, so there the chart comes by direct message.
    drawn = shown if shown.files else await answer.next(where=lambda post: post.files)
    assert "databases" in drawn.files[0].alt
    [label] = shown.menus["Open a past report"].choices
    reopened = await (await alice.choose(shown, "Open a past report", label)).next("Report:")
    assert "Explain Q1" in reopened.buttons
    assert all(is_private(post, alice) for post in (shown, drawn, reopened))


async def test_a_missed_point_is_reviewed_by_a_typed_answer_when_due(chat):
    alice = chat.user("alice")
    await take_interview(alice)
    assert "Next: 1 point tomorrow" in (await alice.ask("review")).text
    chat.clock.ahead += DAY
    card = await alice.ask("review")
    assert card.private_to is alice.account
    assert "What stops the second request?" in card.text
    assert "row lock" not in card.text
    judged = await (await alice.submit(await alice.click(card, "Answer"), answer="This is covered")).next()
    assert judged.private_to is alice.account
    assert "That covers it" in judged.text
    assert "Nothing more is due" in judged.text


async def test_a_review_on_request_goes_by_buttons_and_survives_a_restart(chat):
    alice = chat.user("alice")
    await take_interview(alice)
    await quiz(chat.engine, "caching-0", False, person(alice))
    card = await alice.press(await alice.ask("review"), "Review sooner")
    await chat.restart()
    shown = await alice.press(card, "Show")
    assert "A row lock" in shown.text
    item = await alice.press(shown, "Good")
    letter = next(line[0] for line in item.text.splitlines() if line.endswith("This one"))
    assert "Right." in (await alice.press(item, letter)).text
    assert "Nothing more" in (await alice.ask("review", sooner=True)).text


async def test_a_plan_starts_in_private_with_the_questions_that_it_named(chat):
    alice = chat.user("alice")
    plan = await alice.ask("plan")
    assert plan.private_to is alice.account
    thread = alice.follow(await alice.press(plan, "Start today"))
    assert thread.members is not None
    await thread.next("Question 1")
    [seat] = await chat.engine.interviews.history(person(alice), 5)
    state = await chat.engine.stepper.state(seat.id)
    assert state.round.question.name in plan.text.split("Tomorrow")[0]


async def test_a_plan_up_to_a_date_is_read_a_week_at_a_time(chat):
    alice = chat.user("alice")
    assert "can't read" in (await alice.ask("plan", date="3/4")).text
    plan = await alice.ask("plan", date="3 weeks")
    assert "21 days to your interview" in plan.text
    weeks = list(plan.menus["Week"].choices)
    last = await (await alice.choose(plan, "Week", weeks[-1])).next()
    assert (len(weeks), len(last.buttons), last.menus["Week"].chosen) == (3, 7, weeks[-1])
    assert "Today" not in last.text


async def test_only_an_organiser_sees_the_groups_topics_and_only_over_five_people(chat):
    boss, members = chat.user("boss", manager=True), [chat.user(f"member{n}") for n in range(5)]
    for member in members:
        assert "nothing to show" in (await boss.ask("hotseat topics")).text
        await quiz(chat.engine, "security-0", False, person(member))
    shown = await boss.ask("hotseat topics")
    assert shown.private_to is boss.account
    assert "security: level" in shown.text
    assert "Only an organiser" in (await members[0].ask("hotseat topics")).text


@pytest.mark.parametrize(("name", "workspace"), [("mallory", 0), ("alice", 1)])
async def test_no_forged_id_reaches_another_persons_or_servers_record(chat, name, workspace):
    alice = chat.user("alice")
    _, report = await take_interview(alice)
    interview = report.buttons["Explain Q1"].split(":")[1]
    key = (await alice.ask("review", sooner=True)).buttons["Show"].split(":")[-1]
    other = chat.user(name, workspace=workspace, manager=True)
    own = await other.ask("plan")
    for action in (f"report:{interview}", f"explain:{interview}:0", f"retry:{interview}:0"):
        assert "not one of your interviews" in (await other.press(own, action=action)).text
    for verb in ("show", "answer", "easy", "A"):
        assert "not in your reviews" in (await other.press(own, action=f"review:sooner:{verb}:{key}")).text
    assert "not in your reviews" in (await other.ask("review", point=key, answer="This is covered")).text
    assert "Nothing is on your record" in (await other.ask("progress")).text


async def test_a_forged_id_shows_no_answer_during_the_interview_and_a_malformed_one_is_refused(chat):
    alice = chat.user("alice")
    thread = await alice.interview(topic="databases")
    asked = await thread.next("last seat")
    interview = asked.buttons["Hint"].split(":")[1]
    for action in (f"explain:{interview}:0", f"report:{interview}"):
        assert "has to wait" in (await alice.press(asked, action=action)).text
    for action in ("explain", "retry::", "review", "review:x:y:z", "plan:start:nothing"):
        answer = await alice.press(asked, action=action)
        assert answer.private_to is alice.account
        assert "went wrong" not in answer.text
