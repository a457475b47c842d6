"""Use Hotseat as people do, on either platform, through the real library and the real engine.

    alice = chat.user("alice")
    thread = await alice.interview(topic="databases")
    question = await thread.next("Question 1")
    await alice.say(thread, "lock the row")
    await alice.click(question, "Hint")
    answer = await alice.ask("hotseat help")

`command`, `click` and `choose` return an Exchange once the bot has acknowledged them, and fail if that
takes over three seconds. An Exchange and a Room are both read with `next` and `file`.
"""

import asyncio
from contextlib import AsyncExitStack

from adapters.chat.service import serve
from adapters.config import ChatConfig
from adapters.platforms import configured_platforms
from tests.adapters.chat_server import PATIENCE_SECONDS


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class User:
    """Needs only a stand-in, so it can also drive a `hotseat serve` in another process."""

    def __init__(self, server, name, *, workspace=0, manager=False):
        self.server = server
        self.account = server.add_account(name, server.servers[workspace], manager)
        self.id = self.account.id
        self.tenant = f"{server.name}:{self.account.server}"
        self.channel, self.other_channel = server.channels[self.account.server]

    async def command(self, name, /, *, room=None, **options):
        """An option may be text, a number, a boolean, a File, a User or a Room."""
        options = {key: value.account if isinstance(value, User) else value for key, value in options.items()}
        return await self.server.command(self.account, room or self.channel, name, options)

    async def ask(self, name, /, **options):
        """The first answer to a command."""
        return await (await self.command(name, **options)).next()

    async def interview(self, **options):
        return self.follow(await self.ask("interview", **options))

    def follow(self, post):
        """The room that a post links to."""
        assert post.links, post.text
        return self.server.room_at(post.links[0])

    async def say(self, room, text="", files=(), **details):
        return await self.server.say(self.account, room, text, files, **details)

    async def edit(self, post, text):
        await self.server.edit(post, text)

    async def click(self, post, label=None, *, action=None):
        """`action` sends an id that the post need not hold."""
        return await self.server.click(self.account, post, action or post.buttons[label])

    async def press(self, post, label=None, *, action=None):
        """The first answer to a click: a new post, or the clicked one updated."""
        return await (await self.click(post, label, action=action)).next()

    async def choose(self, post, placeholder, label):
        menu = post.menus[placeholder]
        return await self.server.click(self.account, post, menu.action, menu.choices[label])

    async def submit(self, exchange, **values):
        """Fill in the form that a command opened."""
        return await self.server.submit(exchange, values)


class Chat:
    """The bot, in this process, connected to one stand-in."""

    def __init__(self, server, open_engine, features):
        self.server = server
        self.platform = server.name
        self.features = features
        self.announced = []
        self._open_engine = open_engine
        self._stack = AsyncExitStack()

    def user(self, name, **details):
        return User(self.server, name, **details)

    async def start(self):
        self.engine = await self._stack.enter_async_context(self._open_engine())
        platforms = configured_platforms(ChatConfig(**self.server.settings), self.announced.append)
        stop, ready = asyncio.Event(), asyncio.get_running_loop().create_future()

        async def work():
            await self.server.connected.wait()
            ready.set_result(None)
            await self.engine.worker.run()

        serving = asyncio.create_task(
            serve(self.engine, platforms, self.features, stop=stop, once_caught_up=work)
        )
        await asyncio.wait([serving, ready], return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()

        @self._stack.push_async_callback
        async def finish():
            stop.set()
            await serving
            await until(lambda: not self.server.sockets)

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()
