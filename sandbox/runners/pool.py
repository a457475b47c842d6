"""Containers started ahead for the languages in use. Each is handed out once, and then removed."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sandbox.config import SandboxConfig
from sandbox.guest import frames
from sandbox.languages import LANGUAGES
from sandbox.runners.box import SandboxLost, Unavailable
from sandbox.runners.container import DEADLINE_LABEL, ENGINE_ERRORS, LIFETIME_SECONDS, Container
from sandbox.runners.image import check_engine, connect, image_name

_FRESH_SECONDS = LIFETIME_SECONDS * 2 / 3  # what is left must outlast any job
_IN_USE_SECONDS = 3600
_SWEEP_SECONDS = 60
_REHEARSAL_SECONDS = 60


class ContainerPool:
    """`is_crowded` says when every slot is busy, so that a rehearsal would only take CPU from submissions."""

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
        self._idle: dict[str, deque[Container]] = {name: deque() for name in LANGUAGES}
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

    def ready_ids(self, language: str) -> list[str]:
        with self._lock:
            return [container.id for container in self._idle[language] if _is_ready(language, container)]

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
                for stale in [one for one in idle if time.time() - one.started_at >= fresh_seconds]:
                    idle.remove(stale)
                    stale.close()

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
                while not self._closing and (self._add_one() or self._rehearse_one()):
                    pass
            if self._closing:
                return
            self._wake.wait(_SWEEP_SECONDS)

    def _add_one(self) -> bool:
        in_use = [name for name, at in list(self._last_used.items()) if time.time() - at < _IN_USE_SECONDS]
        counts = {name: len(self._idle[name]) for name in in_use}
        short = [name for name in in_use if counts[name] < self._config.sandbox_pool]
        if short:
            container = self._create()
            with self._lock:
                self._idle[min(short, key=counts.__getitem__)].append(container)
        return bool(short)

    def _rehearse_one(self) -> bool:
        with self._lock:
            cold = [
                (name, one) for name, idle in self._idle.items() for one in idle if not _is_ready(name, one)
            ]
            if not cold or self._is_crowded():
                return False
            name, container = cold[0]
            self._idle[name].remove(container)
            self._rehearsing = container
        try:
            container.send((frames.START, "\0".join((*LANGUAGES[name].launch, "rehearse")).encode()))
            while (frame := container.receive(_REHEARSAL_SECONDS)) is None or frame[0] != frames.ANSWER:
                if frame is None or frame[0] == frames.EXIT:
                    raise SandboxLost
        except SandboxLost:
            container.close()
            raise
        finally:
            self._rehearsing = None
        container.rehearsed = True
        with self._lock:
            self._idle[name].appendleft(container)
        return True


def _is_ready(language: str, container: Container) -> bool:
    return container.rehearsed or bool(LANGUAGES[language].build)
