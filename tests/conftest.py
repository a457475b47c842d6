import os
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import PostgresServer, RedisServer

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

OUTSIDE_SETTINGS = ("HOTSEAT_", "OPENAI_", "DISCORD_", "SLACK_")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test sees the developer's tokens, `.env` or interviews."""
    for name in list(os.environ):
        if name.startswith(OUTSIDE_SETTINGS) and name != "HOTSEAT_CACHE_DIR":
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOTSEAT_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@cache
def why_no_docker():
    import docker

    try:
        docker.from_env(timeout=5).close()
    except docker.errors.DockerException:
        return "no Docker engine answers (set DOCKER_HOST, or start one)"
    return None


def pytest_runtest_setup(item):
    if item.get_closest_marker("docker") and (reason := why_no_docker()):
        pytest.skip(reason)


@pytest.fixture
def redis_server():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_server():
    with PostgresServer() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.new_database()
