"""The one error that users are meant to read."""


class Refusal(Exception):
    """A request that cannot be met. The message names the cause, and the fix where there is one."""
