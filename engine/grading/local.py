"""The grader that needs no key: two small models on this machine."""

import asyncio
import logging
import os
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.bank.schema import Point, Question
from engine.grading.downloads import download_missing, model_files
from engine.grading.language import is_foreign
from engine.grading.model import Grade, Utterance
from engine.grading.process import JudgeProcess, Lost

if TYPE_CHECKING:
    from engine.grading.deberta import Floats

log = logging.getLogger(__name__)

NAME = "local"
RETRY_SECONDS = 300
MOST_EXPECTED = 200
NO_MODELS = "The grading models could not be downloaded or loaded, so this answer was not assessed."
NOT_ENGLISH = (
    "The built-in grader reads only English, so this answer was not assessed. A language model would "
    "read it; without one, please answer in English."
)


class LocalGrader:
    def __init__(self, cache_dir: Path, *, in_spare_time: bool = False) -> None:
        """`in_spare_time` is for a server on which a language model writes the replies."""
        self._cache_dir = cache_dir
        self._in_spare_time = in_spare_time
        self._judge: JudgeProcess | None = None
        self._download: Future[None] | None = None
        self._loading = threading.Lock()
        self._next_attempt = 0.0
        self._width = os.cpu_count() or 1
        # Its own, so that a backlog of grading holds up neither the event loop nor its address look-ups.
        self._threads = ThreadPoolExecutor(self._width, "grader")
        self._calls = 0
        self._expected: deque[Question] = deque(maxlen=MOST_EXPECTED)
        self._reading_ahead = threading.Lock()

    @property
    def is_downloaded(self) -> bool:
        return all(path.is_file() for path in model_files(self._cache_dir))

    async def prepare(self, show_progress: bool = False) -> bool:
        """Download and load the models. After a failure, answers False at once for some minutes."""
        if self._judge is None and time.monotonic() >= self._next_attempt:
            try:
                if not self.is_downloaded:
                    await asyncio.wrap_future(self._start_download(show_progress))
                await asyncio.to_thread(self._load)
            except Exception as error:  # the hub's errors share no narrower class
                log.warning("The grading models are unavailable: %s", str(error).partition("\n")[0])
                self._next_attempt = time.monotonic() + RETRY_SECONDS
        return self._judge is not None

    async def grade(
        self, question: Question, utterances: Sequence[Utterance], only: int | None = None
    ) -> Grade:
        """With `only`, just that point's verdict means anything, and it costs a fraction."""
        foreign = [is_foreign(utterance.text) for utterance in utterances if utterance.text.strip()]
        if foreign and all(foreign):
            return Grade(grader=NAME, not_assessed=NOT_ENGLISH)
        if all(is_foreign(point.text) for point in question.points):
            return Grade(grader=NAME, not_assessed=NOT_ENGLISH)
        judged = await self._ask("grade", question, tuple(utterances), only)
        if judged is None:
            return Grade(grader=NAME, not_assessed=NO_MODELS)
        points, misconceptions = judged
        return Grade(grader=NAME, points=points, misconceptions=misconceptions)

    def expect(self, question: Question) -> None:
        """Read a question's points while the candidate thinks, so that their first answer is not slower."""
        if self._judge:
            self._expected.append(question)
            self._read_ahead()

    async def embed(self, texts: Sequence[str]) -> "Floats | None":
        """One unit vector a row, or None without the models."""
        vectors: Floats | None = await self._ask("embed", tuple(texts))
        return vectors

    async def bears_on(self, quote: str, point: Point) -> bool | None:
        """Whether the quote is about the point, rightly or wrongly. None when it cannot be told."""
        if is_foreign(quote) or is_foreign(point.text):
            return None
        bears: bool | None = await self._ask("bears_on", quote, point)
        return bears

    async def _ask(self, method: str, *arguments: object) -> Any:
        """What that method of `Judge` returns, or None without the models."""
        for _ in range(2):
            await self.prepare()
            if (judge := self._judge) is None:
                return None
            self._calls += 1
            try:
                return await asyncio.wrap_future(self._threads.submit(judge.call, method, *arguments))
            except Lost:
                if self._judge is judge:
                    log.warning("The grader's process ended, perhaps for lack of memory. Starting another.")
                    self._judge = None
            finally:
                self._calls -= 1
                self._read_ahead()
        return None

    def _read_ahead(self, finished: Future[None] | None = None) -> None:
        """One question at a time, and only while no answer is being read."""
        if finished:
            self._reading_ahead.release()
        if (judge := self._judge) and not self._calls and self._reading_ahead.acquire(blocking=False):
            try:
                reading = self._threads.submit(judge.call, "expect", self._expected.popleft())
            except (IndexError, RuntimeError):  # there is none, or Python is exiting
                self._reading_ahead.release()
            else:
                reading.add_done_callback(self._read_ahead)

    def _start_download(self, show_progress: bool) -> Future[None]:
        if self._download is None or self._download.done():
            self._download = download = Future[None]()
            download.set_running_or_notify_cancel()  # so that one cancelled waiter cancels no other

            def run() -> None:
                try:
                    download_missing(self._cache_dir, show_progress)
                    download.set_result(None)
                except Exception as error:
                    download.set_exception(error)

            # A daemon, so that quitting does not wait for the download.
            threading.Thread(target=run, name="model-download", daemon=True).start()
        return self._download

    def _load(self) -> None:
        with self._loading:
            self._judge = self._judge or JudgeProcess(
                self._cache_dir, self._width, in_spare_time=self._in_spare_time
            )
