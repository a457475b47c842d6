import asyncio

import pytest

from bot.settings import load_settings
from sandbox.config import SandboxConfig
from sandbox.service import Sandbox


@pytest.fixture(scope="session")
def cache_dir():
    """The real cache, so that the embedded Python is built once."""
    return load_settings().cache_dir


@pytest.fixture(scope="session")
def sandboxes(cache_dir):
    opened = {}

    def get(runner, seconds=10):
        if (runner, seconds) not in opened:
            config = SandboxConfig(sandbox_runner=runner, sandbox_seconds=seconds, sandbox_pool=0)
            opened[runner, seconds] = Sandbox(config, cache_dir)
        return opened[runner, seconds]

    yield get
    for sandbox in opened.values():
        asyncio.run(sandbox.close())


@pytest.fixture(params=["embedded", pytest.param("docker", marks=pytest.mark.docker)])
def runner(request):
    return request.param


@pytest.fixture
def sandbox(sandboxes, runner):
    return sandboxes(runner)


@pytest.fixture
def embedded(sandboxes):
    return sandboxes("embedded")


@pytest.fixture
def in_docker(sandboxes):
    return sandboxes("docker")


@pytest.fixture
async def open_sandbox(cache_dir):
    """A sandbox of the test's own."""
    opened = []

    def make(docker_host=None, **settings):
        config = SandboxConfig(**{f"sandbox_{name}": value for name, value in settings.items()})
        opened.append(Sandbox(config, cache_dir, docker_host))
        return opened[-1]

    yield make
    for sandbox in opened:
        await sandbox.close()
