"""Which runner takes which language. Each runner's library is imported when it is first needed."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sandbox.config import SandboxConfig
from sandbox.languages import LANGUAGES
from sandbox.runners.box import Box, Unavailable

if TYPE_CHECKING:
    from sandbox.runners.embedded import EmbeddedRunner
    from sandbox.runners.pool import ContainerPool

_RETRY_SECONDS = 15


class Runners:
    def __init__(
        self, config: SandboxConfig, cache_dir: Path, docker_host: str | None, is_crowded: Callable[[], bool]
    ) -> None:
        self._config, self._cache_dir, self._docker_host = config, cache_dir, docker_host
        self._is_crowded = is_crowded
        self.pool: ContainerPool | None = None
        self._why_no_docker = "HOTSEAT_SANDBOX_RUNNER is `embedded`."
        self._ask_docker_at = 0.0
        self._lock = threading.Lock()
        self._advice, self._advised = "", False

    @cached_property
    def _embedded(self) -> EmbeddedRunner:
        from sandbox.runners.embedded import EmbeddedRunner

        return EmbeddedRunner(self._config, self._cache_dir)

    def open(self, language: str) -> Box:
        if pool := self._docker():
            try:
                return pool.open(language)
            except Unavailable as error:
                self._why_no_docker, self._ask_docker_at = str(error), time.monotonic() + _RETRY_SECONDS
        if language == "python" and self._config.sandbox_runner != "docker":
            return self._embedded.open()
        raise Unavailable(f"{LANGUAGES[language].title} needs Docker here. {self._why_no_docker}")

    def warm(self, language: str) -> None:
        with suppress(Unavailable):  # the submission itself will say why
            if pool := self._docker():
                pool.warm(language)
            elif language == "python" and self._config.sandbox_runner != "docker":
                self._embedded.warm()

    def take_advice(self) -> str:
        """How to get the other languages, said once."""
        if self._advised or self.pool is not None:
            return ""
        self._advised = bool(self._advice)
        return self._advice

    def describe(self) -> list[tuple[bool, str]]:
        if self._docker():
            return [(True, f"Docker runs {', '.join(language.title for language in LANGUAGES.values())}.")]
        if self._config.sandbox_runner == "docker":
            return [(False, f"No code can run. {self._why_no_docker}")]
        try:
            self._embedded.warm()
            python = True, "Python runs in the embedded WebAssembly runner."
        except Unavailable as error:
            python = False, str(error)
        chosen = self._config.sandbox_runner == "embedded"
        return [python, (chosen, f"The other languages need Docker. {self._why_no_docker}")]

    def close(self) -> None:
        with self._lock:
            self._ask_docker_at = float("inf")
            if self.pool is not None:
                self.pool.close()

    def _docker(self) -> ContainerPool | None:
        with self._lock:
            if self._config.sandbox_runner == "embedded" or time.monotonic() < self._ask_docker_at:
                return None
            if self.pool is None:
                from sandbox.runners.image import ImageMissing
                from sandbox.runners.pool import ContainerPool

                try:
                    self.pool = ContainerPool(self._config, self._docker_host, self._is_crowded)
                except Unavailable as error:
                    self._why_no_docker, self._ask_docker_at = str(error), time.monotonic() + _RETRY_SECONDS
                    self._advice = str(error) if isinstance(error, ImageMissing) else ""
            return self.pool
