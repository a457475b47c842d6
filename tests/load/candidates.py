"""Candidates who answer the built-in bank's questions, each message with a serial number of its own."""

import asyncio
import itertools
import re
from collections import defaultdict
from functools import cache

from bot.settings import Settings
from engine.bank.library import BUILT_IN
from engine.bank.schema import Question
from engine.bank.shelves import compiled
from engine.interview.phrases import FAREWELL, OVER
from tests.adapters.driver import User
from tests.standins.discord_wire import MARKDOWN

CODE_SHARE = 0.1
SERIAL = re.compile(r"case (\d+)")
_CLOSING = (*FAREWELL.values(), OVER, "FACTS")


def letters(text):
    return re.sub("[^a-z]", "", text.lower())


def shown(markdown):
    """The letters that a reader sees, which are the same on both platforms."""
    parts = (part for token in MARKDOWN.parse(markdown) for part in token.children or [token])
    return letters("".join(part.content for part in parts))


@cache
def questions_by_opening():
    stored = (
        line for path in sorted(BUILT_IN.glob("*.yaml")) for line in compiled(path, Settings().cache_dir)[1]
    )
    return {shown(question.prompt)[:120]: question for question in map(Question.model_validate_json, stored)}


class Crowd:
    def __init__(self, deployment, random, *, with_code):
        self.deployment, self.random, self.with_code = deployment, random, with_code
        self.serials, self._numbers = itertools.count(1), itertools.count()
        self.said = defaultdict(list)  # by room: the posts
        self.answers = self.with_program = 0

    def candidates(self, count):
        chats = self.deployment.chats
        return [
            Candidate(self, chats[number % len(chats)], number)
            for number in itertools.islice(self._numbers, count)
        ]


class Candidate:
    def __init__(self, crowd, chat, number):
        self.crowd, self.number = crowd, number
        self.user = User(chat, f"candidate{number}")
        self.room = self.question = None
        self._read = 0

    async def open(self, patience, **options):
        """Raises AssertionError or TimeoutError if the bot does not answer."""
        codes = self.crowd.with_code and self.number % 5 < 2
        exchange = await self.user.command(
            "interview", track="algorithms" if codes else "fundamentals", **options
        )
        self.room, self._read = self.user.follow(await exchange.next(patience=patience)), 0
        await self.room.next("Question 1", patience=patience)

    async def answer(self):
        """Returns its serial number, and the post."""
        crowd, question, serial = self.crowd, self._standing_question(), next(self.crowd.serials)
        crowd.answers += 1
        if (
            question.solution
            and len(question.solution) < 1800
            and crowd.with_program < CODE_SHARE * crowd.answers
        ):
            crowd.with_program += 1
            text = f"```python\n# case {serial}\n{question.solution}```"
        else:
            # The number is in every sentence, so that no cache has seen any of them.
            points = [point.text for point in question.points]
            sentences = crowd.random.sample(points, min(2, len(points)))
            text = " ".join(f"In case {serial}, {each[0].lower()}{each[1:]}" for each in sentences)
        return serial, await self.say(text)

    async def say(self, text):
        post = await self.user.say(self.room, text)
        self.crowd.said[self.room].append(post)
        return post

    async def reply_to(self, post, patience):
        return await self.room.next(where=lambda reply: reply.at >= post.at, patience=patience)

    @property
    def is_finished(self):
        return any(phrase in post.text for post in self.room.posts[self._read :] for phrase in _CLOSING)

    def _standing_question(self):
        fresh, self._read = self.room.posts[self._read :], len(self.room.posts)
        text = " ".join(post.text for post in fresh)
        if asked := re.split(r"Question \d+", text)[1:]:
            words = letters(asked[-1])
            known = questions_by_opening().items()
            self.question = next((each for opening, each in known if opening in words), self.question)
        return self.question


async def together(work, at_once):
    room = asyncio.Semaphore(at_once)

    async def one(each):
        async with room:
            return await each

    return await asyncio.gather(*map(one, work))
