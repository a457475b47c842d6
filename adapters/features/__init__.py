"""Everything that people can do in chat. A feature is one module here, and one line below."""

from importlib import import_module

from adapters.chat.commands import Feature

_MODULES = (
    "interview",
    "quiz",
    "review",
    "plan",
    "progress",
    "leaderboard",
    "run",
    "search",
    "packs",
    "settings",
    "daily",
    "assignments",
    "panel",
    "privacy",
    "help",
)


def load_features() -> list[Feature]:
    """Each module's `feature`, in the order that the help lists them."""
    return [import_module(f"{__name__}.{name}").feature for name in _MODULES]
