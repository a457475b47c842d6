"""Reaching the engine, and the image that containers start from."""

import os
from collections.abc import Iterator
from functools import cache

import docker
from docker.errors import ImageNotFound

from sandbox.config import SandboxConfig
from sandbox.runners.box import Unavailable
from sandbox.runners.container import ENGINE_ERRORS
from sandbox.runners.guest_files import GUEST_DIR, fingerprint, guest_files

_REQUEST_SECONDS = 30
_NEEDED_LIMITS = {
    "MemoryLimit": "memory",
    "SwapLimit": "swap",
    "PidsLimit": "processes",
    "CpuCfsQuota": "CPU",
}


class ImageMissing(Unavailable):
    pass


@cache
def image_name() -> str:
    return f"hotseat-sandbox:{fingerprint(guest_files('**/*'))}"


def connect(docker_host: str | None) -> docker.DockerClient:
    environment = dict(os.environ) | ({"DOCKER_HOST": docker_host} if docker_host else {})
    try:
        return docker.from_env(environment=environment, timeout=_REQUEST_SECONDS, max_pool_size=32)
    except ENGINE_ERRORS as error:
        raise Unavailable("No Docker engine answers. Start one, then run `hotseat sandbox build`.") from error


def check_engine(client: docker.DockerClient, config: SandboxConfig) -> None:
    """Docker silently drops a limit that it cannot enforce, so such an engine is refused."""
    try:
        info = client.info()
        if lacking := [name for key, name in _NEEDED_LIMITS.items() if not info.get(key)]:
            raise Unavailable(f"This Docker engine cannot limit {' or '.join(lacking)}, so it is not used.")
        if config.sandbox_runtime and config.sandbox_runtime not in info.get("Runtimes", {}):
            raise Unavailable(f"This Docker engine has no runtime called `{config.sandbox_runtime}`.")
        client.images.get(image_name())
    except ImageNotFound as error:
        raise ImageMissing("Run `hotseat sandbox build` to add JavaScript, Java, C++ and Go.") from error
    except ENGINE_ERRORS as error:
        raise Unavailable("The Docker engine does not answer.") from error


def build_image(
    docker_host: str | None, base: str, network: str | None = None, target: str | None = None, tag: str = ""
) -> Iterator[str]:
    """Builds the image, or one stage of it under another tag, and yields the engine's output."""
    client = connect(docker_host)
    try:
        for event in client.api.build(
            path=str(GUEST_DIR),
            tag=tag or image_name(),
            target=target,
            buildargs={"BASE": base},
            network_mode=network,
            rm=True,
            forcerm=True,
            decode=True,
        ):
            if "error" in event:
                raise Unavailable(f"The image could not be built: {event['error'].strip()}")
            yield from filter(str.strip, str(event.get("stream") or event.get("status", "")).splitlines())
    except ENGINE_ERRORS as error:
        raise Unavailable(f"The image could not be built: {error}") from error
    finally:
        client.close()
