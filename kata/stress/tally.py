"""Count the inputs that were tried, and how many of them differed."""

from collections.abc import Sequence

MOST_KEPT = 2**21  # different inputs are counted up to about this many


class Tally:
    def __init__(self) -> None:
        self.total = self.repeats = self._last = 0
        self._hashes: set[int] = set()

    def add(self, queries: Sequence[str]) -> None:
        self.total += len(queries)
        self.repeats += len(queries) * (self._last == (last := hash(tuple(queries))))
        self._last = last
        if len(self._hashes) < MOST_KEPT:
            self._hashes.update(map(hash, queries))

    @property
    def distinct(self) -> int:
        return len(self._hashes)

    @property
    def is_stuck(self) -> bool:
        """Most inputs were the same as the one before, which chance does not explain."""
        return self.repeats >= 4 and self.repeats > 0.7 * self.total
