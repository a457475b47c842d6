"""Compares what was said in each thread with the interview's log, and the log with what was posted."""

from collections import Counter

from engine.interview import events as e
from engine.interview.fold import replay
from engine.report import render
from engine.report.build import build_report
from tests.load.candidates import letters, shown

_REPORT_OPENING_LETTERS = 40


def room_of(deployment, place):
    chat = next(chat for chat in deployment.chats if chat.name == place.platform)
    room = chat.rooms[place.channel]
    return chat.thread_under(room.history[place.thread]) if chat.name == "slack" and place.thread else room


def breaches(entries, said, posts):
    """`said` is the candidate's posts, and `posts` the bot's."""
    events = [entry.event for entry in entries]

    def of(kind):
        return [event for event in events if isinstance(event, kind)]

    sent, heard = [post.id for post in said if post.text != "end"], [each.message_id for each in of(e.Heard)]
    if lost := set(sent) - set(heard):
        started = entries[0].at
        sent_at = [round(post.at - started, 1) for post in said if post.id in lost or post.text == "end"]
        ended_at = [round(entry.at - started, 1) for entry in entries if isinstance(entry.event, e.Ended)]
        yield f"a message was lost: it and any `end` were sent at {sent_at} s, and the end came at {ended_at}"
    elif len(heard) > len(set(heard)):
        yield "a message was heard twice"
    elif heard != sent:
        yield "messages were heard out of order"

    # A revision gets one local grade, and one from the Recorder.
    allowed = 1 + any(each.job.kind == "record" for each in of(e.JobStarted))
    grades = Counter((each.round, each.revision) for each in of(e.Graded))
    results = Counter(
        [*(each.message_id for each in of(e.CodeJudged)), *(each.id for each in of(e.JobEnded))]
    )
    if max(grades.values(), default=0) > allowed or max(results.values(), default=0) > 1:
        yield "an answer was graded twice"

    reports = [file for post in posts for file in post.files if file.name == "report.md"]
    if not (of(e.Reported) and reports):
        latest = ", ".join(
            f"{entry.event.kind} at {entry.at - entries[0].at:.0f} s" for entry in entries[-5:]
        )
        last_words = [post.text[:20] for post in (*said[-1:], *posts[-1:])]
        yield f"there is no report after {latest}; the last posts were {last_words}"
        return
    posted = letters("".join(post.text for post in posts))
    reported = events.index(of(e.Reported)[0]) + 1
    decided, afterwords = (
        [shown(each.text) for each in part if isinstance(each, e.Said)]
        for part in (events[:reported], events[reported:])
    )
    opening = shown(render.summary(build_report(replay(entries[:reported]))))[:_REPORT_OPENING_LETTERS]
    rest = posted.removeprefix("".join(decided) + opening)
    if rest == posted or any(rest.count(each) != afterwords.count(each) for each in afterwords):
        yield "a reply was lost, doubled or out of order"
    due = 1 + len(of(e.Regraded))  # an answer that `end` overtook brings another
    after = [post.text for post in posts if post.text]
    if len(reports) != due or posted.count(opening) > due or (len(after) > 1 and after[-1] == after[-2]):
        yield "a report was posted twice, or not at all"


async def audit(deployment, crowd):
    found = []
    for interview, entries in (await deployment.logs()).items():
        room = room_of(deployment, entries[0].event.place)
        where = f"interview {interview} on {entries[0].event.place.platform}"
        found += [f"{where}: {breach}" for breach in breaches(entries, crowd.said[room], room.posts)]
    return found
