"""Containers started ahead for the languages in use. Each is handed out once, and then removed."""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sandbox.config import SandboxConfig
from sandbox.guest import frames
from sandbox.languages import LANGUAGES
from sandbox.runners.box import Unavailable
from sandbox.runners.container import DEADLINE_LABEL, ENGINE_ERRORS, LIFETIME_SECONDS, Container
from sandbox.runners.image import check_engine, connect, image_name

_FRESH_SECONDS = LIFETIME_SECONDS * 2 / 3  # what is left must outlast any job
_IN_USE_SECONDS = 3600
_SWEEP_SECONDS = 60
_REHEARSAL_SECONDS = 60


class ContainerPool:
    """`is_crowded` says when submissions are waiting, and refilling would only take their CPU."""

    def __init__(
        self, config: SandboxConfig, docker_host: str | None, is_crowded: Callable[[], bool]
    ) -> None:
        self._config, self._is_crowded = config, is_crowded
        self._client = connect(docker_host)
        try:
            check_engine(self._client, config)
        except Unavailable:
            self._client.close()
            raise
        self._idle: defaultdict[str, deque[Container]] = defaultdict(deque)
        self._last_used: dict[str, float] = {}
        self._seen: set[str] = set()
        self._rehearsing: Container | None = None
        self._lock, self._wake, self._closing = threading.Lock(), threading.Event(), False
        self._remover = ThreadPoolExecutor(2, "container-remover")
        self._keeper = threading.Thread(target=self._keep, name="container-pool", daemon=True)
        self._keeper.start()

    def warm(self, language: str) -> None:
        self._last_used[language] = time.time()
        self._wake.set()

    def job_ended(self, language: str) -> None:
        """A command that runs one program and exits has no use for a pool, so it fills from the second."""
        if language in self._seen or language in self._last_used:
            self.warm(language)
        self._seen.add(language)
        self._wake.set()

    def idle_ids(self, language: str) -> list[str]:
        with self._lock:
            return [container.id for container in self._idle[language]]

    def open(self, language: str) -> Container:
        self._retire_stale()
        with self._lock:
            if self._idle[language]:
                return self._idle[language].popleft()
        return self._create()

    def drop_idle(self) -> None:
        """What ended one container, such as a restart of the engine, has probably ended them all."""
        self._retire_stale(fresh_seconds=0)

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        if rehearsing := self._rehearsing:
            rehearsing.close()
        self._keeper.join()
        self.drop_idle()
        self._remover.shutdown()
        self._client.close()

    def _create(self) -> Container:
        return Container(self._client, image_name(), self._config, self._remove_soon)

    def _remove_soon(self, container_id: str) -> None:
        try:
            self._remover.submit(self._remove, container_id)
        except RuntimeError:  # the pool or the interpreter is shutting down
            self._remove(container_id)

    def _remove(self, container_id: str) -> None:
        with suppress(*ENGINE_ERRORS):  # a later sweep gets what is missed
            self._client.api.remove_container(container_id, force=True, v=True)

    def _retire_stale(self, fresh_seconds: float = _FRESH_SECONDS) -> None:
        with self._lock:
            for idle in self._idle.values():
                while idle and time.time() - idle[0].started_at >= fresh_seconds:
                    idle.popleft().close()

    def _sweep(self) -> None:
        """A live job's container is neither stopped nor overdue, so this is safe beside other processes."""
        for found in self._client.api.containers(all=True, filters={"label": DEADLINE_LABEL}):
            deadline = found["Labels"][DEADLINE_LABEL]
            if found["State"] in ("exited", "dead") or (deadline.isdecimal() and int(deadline) < time.time()):
                self._remove(found["Id"])

    def _keep(self) -> None:
        swept_at = 0.0
        while True:
            self._wake.clear()
            with suppress(Unavailable, *ENGINE_ERRORS):  # the next job finds out, and says so
                if time.time() - swept_at >= _SWEEP_SECONDS:
                    swept_at = time.time()
                    self._sweep()
                self._retire_stale()
                while not self._closing and not self._is_crowded() and (language := self._most_needed()):
                    self._add(language)
            if self._closing:
                return
            self._wake.wait(_SWEEP_SECONDS)

    def _most_needed(self) -> str | None:
        in_use = [name for name, at in list(self._last_used.items()) if time.time() - at < _IN_USE_SECONDS]
        counts = {name: len(self.idle_ids(name)) for name in in_use}
        short = [name for name in in_use if counts[name] < self._config.sandbox_pool]
        return min(short, key=counts.__getitem__, default=None)

    def _add(self, name: str) -> None:
        language = LANGUAGES[name]
        container = self._rehearsing = self._create()
        try:
            harness = () if language.build else (*language.launch, "rehearse")
            container.send((frames.START, "\0".join(harness).encode()))
            ready = frames.ANSWER if harness else frames.START
            while (frame := container.receive(_REHEARSAL_SECONDS)) and frame[0] not in (ready, frames.EXIT):
                if self._closing:
                    break
            if frame is None or frame[0] != ready:
                raise Unavailable("A container did not get ready.")
        except Unavailable:
            container.close()
            raise
        finally:
            self._rehearsing = None
        container.rehearsed = bool(harness)
        with self._lock:
            self._idle[name].append(container)
