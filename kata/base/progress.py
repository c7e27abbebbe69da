"""The callback by which long work reports its progress."""

from collections.abc import Callable

Progress = Callable[[float, str], None]  # how much is done, from 0 to 1, and a few words


def quietly(done: float, words: str) -> None:
    """The Progress that shows nothing."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The Progress of one part of the work."""
    return lambda done, words: progress(start + (end - start) * done, words)
