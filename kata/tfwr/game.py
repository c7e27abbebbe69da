"""The model of the game: the drone, its few built-in functions, and what they cost in ticks."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

STEPS_PER_MOVE = 20  # of the budget, so that a drone that flies in circles is stopped early
ENUMS = ("Entities", "Grounds", "Hats", "Items", "Leaderboards", "Unlocks")


class GameError(Exception):
    where = ""


class FarmingError(GameError):
    """It does something other than navigate, or it moves while the file is loading."""


class NoDirectionError(GameError):
    pass


class EndlessError(GameError):
    pass


@dataclass(frozen=True, eq=False)
class Direction:
    name: str
    dx: int
    dy: int

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Symbol:
    """An enum such as Entities, or one of its members. Nothing is known of it but its name."""

    name: str

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False)
class Builtin:
    name: str
    call: Callable[..., Any]

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Range:
    """As Python's, but of floats: range(2.5) is 0, 1, 2."""

    start: float
    step: float
    length: int

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: int) -> float:
        return self.start + self.step * range(self.length)[index]

    def __iter__(self) -> Iterator[float]:
        return (self.start + self.step * index for index in range(self.length))


DIRECTIONS = (
    Direction("East", 1, 0),
    Direction("West", -1, 0),
    Direction("North", 0, 1),
    Direction("South", 0, -1),
)
NUMBERS = (float, bool)  # every number in the game is a float


def describe(value: object) -> str:
    if type(value) is float:
        return f"{value:g}"
    if isinstance(value, Direction | Symbol | Builtin | bool | None):
        return repr(value)
    return f"a {type(value).__name__.lower()}"


def number(value: Any, user: str) -> float:
    if type(value) not in NUMBERS:
        raise GameError(f"{user} works on numbers only, not on {describe(value)}")
    return float(value)


def whole(value: Any) -> int:
    if not number(value, "an index").is_integer():
        raise GameError(f"the index {value:g} is not whole; use // in place of /")
    return int(value)


class Game:
    def __init__(self) -> None:
        self.size = self.x = self.y = self.ticks = self.budget = self.depth = 0
        self.walk: list[str] = []
        self.loading = False
        self.uncounted: set[str] = set()  # what ran at a cost that nobody has published
        calls: dict[str, Callable[..., Any]] = {
            "move": self.move,
            "get_pos_x": lambda: self.tick(float(self.x)),
            "get_pos_y": lambda: self.tick(float(self.y)),
            "get_world_size": lambda: self.tick(float(self.size)),
            "range": self.make_range,
            "abs": lambda value: self.tick(abs(number(value, "abs"))),
            "len": lambda items: self.tick(float(len(items))),
            "min": lambda *values: min(self.numbers(values, "min")),
            "max": lambda *values: max(self.numbers(values, "max")),
            "list": lambda items=(): list(self.copied(items)),
            "set": lambda items=(): set(self.copied(items)),
            "dict": self.make_dict,
            "str": lambda value: self.unknown(
                "str", value if type(value) is str else describe(value)
            ),
            "print": lambda *_: self.unknown("print", None),
            "quick_print": lambda *_: self.unknown("quick_print", None),
        }
        self.names: dict[str, object] = {name: Builtin(name, call) for name, call in calls.items()}
        self.names |= {direction.name: direction for direction in DIRECTIONS}
        self.names |= {name: Symbol(name) for name in ENUMS}

    def tick(self, value: Any) -> Any:
        self.ticks += 1
        return value

    def unknown(self, what: str, value: Any) -> Any:
        self.uncounted.add(what)
        return value

    def spend(self, steps: int) -> None:
        """Steps are not ticks: they bound the work that a check will wait for."""
        self.budget -= steps
        if self.budget < 0:
            raise EndlessError("it was still running when its budget ran out")

    def by_size(self, size: int, extra: int = 0) -> None:
        self.spend(size // 8)  # before the memory is taken
        self.ticks += max(1, size + extra)

    def move(self, direction: object) -> bool:
        if type(direction) is not Direction:
            raise NoDirectionError(f"move takes a direction, not {describe(direction)}")
        if self.loading:
            raise FarmingError("it moves the drone")
        self.x, self.y = (self.x + direction.dx) % self.size, (self.y + direction.dy) % self.size
        self.walk.append(direction.name)
        self.spend(STEPS_PER_MOVE)
        return True

    def make_range(self, first: object, second: object = None, step: object = 1.0) -> Range:
        start, stop = (0.0, first) if second is None else (first, second)
        start, stop, step = number(start, "range"), number(stop, "range"), number(step, "range")
        self.ticks += 1
        return Range(start, step, max(0, math.ceil((stop - start) / step)))

    def numbers(self, values: Any, user: str) -> list[float]:
        values = values[0] if len(values) == 1 else values
        self.by_size(len(values))
        return [number(value, user) for value in values]

    def copied(self, items: Any) -> Any:
        self.by_size(len(items), extra=1)
        return items

    def make_dict(self, items: Any = ()) -> Any:
        self.spend(len(items) // 8)
        return self.unknown("dict(x)", dict(items)) if items else self.tick({})

    def method(self, owner: Any, name: str) -> Builtin:
        """The only attributes that a list, set or dict has here."""
        kind = type(owner)
        if (kind, name) in ((list, "append"), (set, "add")):
            return Builtin(name, lambda item: self.tick(getattr(owner, name)(item)))
        if (kind, name) in ((list, "remove"), (set, "remove"), (dict, "pop")):
            return Builtin(name, lambda item: self.unknown(name, getattr(owner, name)(item)))
        if (kind, name) == (list, "pop"):
            return Builtin(name, lambda at=-1.0: self.unknown(name, owner.pop(whole(at))))
        if (kind, name) == (list, "insert"):
            return Builtin(name, lambda at, item: self.unknown(name, owner.insert(whole(at), item)))
        raise GameError(f"{describe(owner)} has no .{name} in the game")
