"""One single-use container: every limit on it, and the connection to its supervisor."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import docker
from docker.errors import DockerException
from docker.types import LogConfig

from sandbox.config import SandboxConfig
from sandbox.guest import frames
from sandbox.runners.box import Frame, SandboxLost, Unavailable

DEADLINE_LABEL = "hotseat.sandbox.deadline"
LIFETIME_SECONDS = 1800
ENGINE_ERRORS = (DockerException, OSError)  # requests raises kinds of OSError

_SEND_SECONDS = 20
_DOCKER_HEADER_BYTES = 8
_DOCKER_STDOUT = b"\x01"


def container_options(config: SandboxConfig, lifetime_seconds: int) -> dict[str, Any]:
    memory = config.sandbox_memory_mb << 20
    return {
        "command": [
            "python3",
            "-S",
            "-P",
            "-c",
            f"from guest.supervisor import main; main({lifetime_seconds})",
        ],
        "network_mode": "none",
        "user": "65534:65534",
        "cap_drop": ["ALL"],
        "security_opt": ["no-new-privileges"],
        "read_only": True,
        "tmpfs": {"/job": "exec,size=64m,nr_inodes=4k,mode=1777"},
        "ipc_mode": "none",  # so there is no /dev/shm to fill
        "working_dir": "/job",
        "mem_limit": memory,
        "memswap_limit": memory,
        "pids_limit": 128,
        "nano_cpus": 1_000_000_000,
        "init": False,  # the supervisor is process 1, whatever the engine's default
        "log_config": LogConfig(type="none"),
        "stdin_open": True,
        "use_config_proxy": False,
        "runtime": config.sandbox_runtime,
        "labels": {DEADLINE_LABEL: str(int(time.time()) + lifetime_seconds)},
    }


class Container:
    runner = "docker"
    slowdown = 1.0
    rehearsed = False

    def __init__(
        self, client: docker.DockerClient, image: str, config: SandboxConfig, remove: Callable[[str], None]
    ) -> None:
        self._remove = remove
        self._stream, self._received = bytearray(), bytearray()
        self._closed = False
        self.started_at = time.time()
        try:
            created = client.containers.create(image, **container_options(config, LIFETIME_SECONDS))
        except ENGINE_ERRORS as error:
            raise Unavailable("The container engine could not create a container.") from error
        self.id = str(created.id)
        try:
            self._attachment = client.api.attach_socket(self.id, {"stdin": 1, "stdout": 1, "stream": 1})
            self._socket: socket.socket = getattr(self._attachment, "_sock", self._attachment)
            created.start()
        except ENGINE_ERRORS as error:
            remove(self.id)
            raise Unavailable("The container engine could not start a container.") from error

    def send(self, *sent: Frame) -> None:
        try:
            self._socket.settimeout(_SEND_SECONDS)
            self._socket.sendall(b"".join(frames.pack(*frame) for frame in sent))
        except OSError as error:
            raise SandboxLost from error

    def receive(self, seconds: float) -> Frame | None:
        deadline = time.monotonic() + seconds
        while (frame := frames.unpack(self._received)) is None:
            try:
                self._socket.settimeout(max(deadline - time.monotonic(), 0.001))
                data = self._socket.recv(1 << 16)
            except TimeoutError:
                return None
            except OSError as error:
                raise SandboxLost from error
            if not data:
                raise SandboxLost
            self._stream += data
            while wrapped := frames.unpack(self._stream, _DOCKER_HEADER_BYTES):
                if wrapped[0] == _DOCKER_STDOUT:
                    self._received += wrapped[1]
        return frame

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._attachment._response.close()
        self._remove(self.id)
