"""How one part tells another that the store holds work for it.

A ring carries no work, only its key: the store is the truth, and a sweep finds whatever a lost ring left.
"""

from collections import defaultdict
from collections.abc import Callable

STEP = "step"  # keyed by interview
Listener = Callable[[str], None]


def replies(platform: str) -> str:
    """Keyed by the place's key."""
    return f"replies:{platform}"


class Bells:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)

    async def ring(self, bell: str, key: str) -> None:
        for listener in self._listeners[bell]:
            listener(key)

    def listen(self, bell: str, listener: Listener) -> None:
        """The listener must return at once: it starts a task, or sets an event."""
        self._listeners[bell].append(listener)
