"""Record a generator's random choices, or make it take given ones. A smaller choice is simpler.

This is also a program, which imports nothing of kata's and runs a Python generator in that way:
choices.py RECORD GENERATOR ARGUMENT..., with the choices to take on stdin, if any.
It runs under the user's Python, which may be PyPy 3.9.
"""

import atexit
import marshal
import os
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

FRACTION = 2**53  # the bound of the choice behind random()
MOST_CHOICES = 200_000  # later ones are left to chance
SPARE_ZEROS = 100  # when the given choices run out; then chance, which ends a loop that redraws
# A site is the line that made the choice, the line that called that one, and the kind of choice.
Site = tuple[int, int, str]
Choice = tuple[Site, int, int]  # its site, its value, and the bound that the value lies below
REAL = {name: getattr(random.Random, name) for name in dir(random.Random)}
OURS = __file__, random.__file__


class Tape:
    """Each site takes its own choices in order, so a change at one leaves the others in step."""

    def __init__(self, given: "Iterable[Choice] | None" = None) -> None:
        self.made: list[Choice] = []
        self.is_paused, self.zeros = False, 0 if given is None else SPARE_ZEROS
        self.given: dict[Site, list[int]] = {}
        for site, value, _ in reversed(list(given or ())):
            self.given.setdefault(site, []).append(value)

    def choose(self, kind: str, value: int, bound: int) -> int:
        """`value` is what chance chose."""
        if self.is_paused or len(self.made) >= MOST_CHOICES:
            return value
        frame = sys._getframe(2)
        while frame.f_back and frame.f_code.co_filename in OURS:
            frame = frame.f_back
        site = frame.f_lineno, frame.f_back.f_lineno if frame.f_back else 0, kind
        if waiting := self.given.get(site):
            value = min(waiting.pop(), bound - 1)
        elif self.zeros:
            value, self.zeros = 0, self.zeros - 1
        self.made.append((site, value, bound))
        return value


class Recorded(random.Random):
    """With nothing given, it draws just what a Random of the same seed would."""

    tape: Tape

    def __reduce__(self) -> "Any":
        """The tape goes along to the worker that runs the generator."""
        return Recorded, (), (self.getstate(), self.tape)

    def __setstate__(self, state: "Any") -> None:
        self.setstate(state[0])
        self.tape = state[1]

    def _randbelow(self, n: int) -> int:
        bits = n.bit_length()
        while (value := REAL["getrandbits"](self, bits)) >= n:
            pass
        return self.tape.choose("index", value, n)

    def getrandbits(self, k: int) -> int:
        return self.tape.choose("bits", REAL["getrandbits"](self, k), 2**k)

    def random(self) -> float:
        value = int(REAL["random"](self) * FRACTION)
        return self.tape.choose("fraction", value, FRACTION) / FRACTION

    def randrange(self, start: int, stop: "int | None" = None, step: int = 1) -> int:
        """In a range around 0, it is 0 that is simplest."""
        if stop is None or step != 1 or not start < 0 < stop:
            return REAL["randrange"](self, start, stop, step)  # type: ignore[no-any-return]
        value = unrecorded(self, "randrange", start, stop)
        size = self.tape.choose("size", abs(value), max(1 - start, stop))
        is_negative = self.tape.choose("sign", int(value < 0), 2)
        return max(-size, start) if is_negative else min(size, stop - 1)

    def shuffle(self, x: "Any") -> None:
        """Zeros leave the order as it is."""
        for i in reversed(range(1, len(x))):
            j = i - self.tape.choose("swap", i - unrecorded(self, "_randbelow", i + 1), i + 1)
            x[i], x[j] = x[j], x[i]

    def sample(self, population: "Any", k: int, *, counts: "Any" = None) -> "list[Any]":
        """A choice is a place in the population, or the next that is free."""
        if counts is not None or not hasattr(population, "index"):
            return REAL["sample"](self, population, k, counts=counts)  # type: ignore[no-any-return]
        n, places = len(population), dict[int, None]()
        for place in unrecorded(self, "sample", range(n), k):
            place = self.tape.choose("place", place, n)
            while place in places:
                place = (place + 1) % n
            places[place] = None
        return [population[place] for place in places]

    def choices(
        self, population: "Any", weights: "Any" = None, *, cum_weights: "Any" = None, k: int = 1
    ) -> "list[Any]":
        if weights is not None or cum_weights is not None or not len(population):
            return list(REAL["choices"](self, population, weights, cum_weights=cum_weights, k=k))
        n, draw, choose = len(population), REAL["random"], self.tape.choose
        return [population[choose("index", int(draw(self) * n), n)] for _ in range(k)]


def unrecorded(rng: Recorded, method: str, *arguments: object) -> "Any":
    was_paused, rng.tape.is_paused = rng.tape.is_paused, True
    try:
        return REAL[method](rng, *arguments)
    finally:
        rng.tape.is_paused = was_paused


def take_over(tape: Tape, seed: int) -> None:
    """Put every Random on the tape. One that is given no seed gets ours, so that runs repeat."""
    unseeded = iter(range(seed << 20, (seed + 1) << 20))

    def reseed(self: random.Random, a: "Any" = None, version: int = 2) -> None:
        REAL["seed"](self, next(unseeded, None) if a is None else a, version)

    ours = {name: own for name, own in vars(Recorded).items() if not name.startswith("__")}
    for name, own in (ours | {"seed": reseed, "tape": tape}).items():
        setattr(random.Random, name, own)
        if hasattr(random, name):
            setattr(random, name, getattr(vars(random)["_inst"], name))
    random.seed()


def main() -> None:
    _, record, *sys.argv[:] = sys.argv
    given = sys.stdin.buffer.read()
    tape = Tape(marshal.loads(given) if given else None)
    # Its seed may stand anywhere among the arguments.
    take_over(tape, int("0" + "".join(filter(str.isdecimal, "".join(sys.argv[1:])))))

    @atexit.register
    def write_down() -> None:
        with open(record, "wb") as file:  # numpy's choices are not ours to see
            file.write(marshal.dumps([] if "numpy" in sys.modules else tape.made))

    if sys.path and sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
    with open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
    script = sys.modules["__main__"] = type(sys)("__main__")
    script.__file__ = sys.argv[0]
    exec(code, vars(script))


if __name__ == "__main__":
    main()
