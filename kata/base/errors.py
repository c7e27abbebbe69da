"""The errors that a user is meant to see."""


class KataError(Exception):
    """The call or the problem's files are at fault: one line, and exit code 2."""


class JudgeError(KataError):
    """The problem's own checker, generator or reference failed: the verdict JE."""

    input: str | None = None  # that it failed on, where the user has no other way to get it


class StuckError(JudgeError):
    """One of them did not end."""
