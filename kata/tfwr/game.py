"""The model of the game: the drone, its few built-in functions, and what they cost in ticks."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

STEPS_PER_MOVE = 20  # of the budget, so that a drone that flies in circles is stopped early
ENUMS = ("Entities", "Grounds", "Hats", "Items", "Leaderboards", "Unlocks")
MEMBERS = {
    "Entities": "Apple Bush Cactus Carrot Dead_Pumpkin Dinosaur Grass Hedge Pumpkin Sunflower "
    "Treasure Tree",
    "Grounds": "Grassland Soil",
    "Items": "Bone Cactus Carrot Fertilizer Gold Hay Piggy Power Pumpkin Water "
    "Weird_Substance Wood",
}
NOT_MODELLED = """can_harvest change_hat clear do_a_flip get_companion get_cost get_entity_type
    get_ground_type get_water harvest has_finished leaderboard_run max_drones measure num_drones
    num_items num_unlocked pet_the_piggy plant reset set_execution_speed set_farm_size
    set_world_size simulate spawn_drone swap till unlock use_item wait_for"""
METHODS = ("append", "insert", "add", "pop", "remove")
NESTED = (tuple, list, dict, set)  # compared item by item, at a cost that is not published


class GameError(Exception):
    where = ""


class FarmingError(GameError):
    """It does what kata does not model, such as farming. The player's code may well be right."""


class NoDirectionError(GameError):
    pass


class EndlessError(GameError):
    pass


@dataclass(frozen=True, eq=False)
class Direction:
    name: str
    dx: int
    dy: int


@dataclass(frozen=True)
class Symbol:
    name: str  # of an enum, such as Entities, or of a member, such as Entities.Tree

    def __iter__(self) -> Iterator["Symbol"]:
        if self.name not in MEMBERS:
            raise FarmingError(f"it loops over {self.name}, whose members kata does not know")
        return (Symbol(f"{self.name}.{member}") for member in MEMBERS[self.name].split())

    def __len__(self) -> int:
        return 1 if "." in self.name else sum(1 for _ in self)  # a member is true


@dataclass(frozen=True, eq=False)
class Builtin:
    name: str
    call: Callable[..., Any]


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


DIRECTIONS = tuple(map(Direction, ("East", "West", "North", "South"), (1, -1, 0, 0), (0, 0, 1, -1)))
NUMBERS = (float, bool)  # every number in the game is a float


def describe(value: object) -> str:
    if type(value) is float:
        return f"{value:g}"
    if type(value) is tuple:
        return f"({', '.join(map(describe, value))})"
    if isinstance(value, Direction | Symbol | Builtin | bool | None):
        return getattr(value, "name", repr(value))
    return f"a {type(value).__name__.lower()}"


def number(value: Any, user: str) -> float:
    if type(value) not in NUMBERS:
        raise GameError(f"{user} works on numbers only, not on {describe(value)}")
    return float(value)


def whole(value: Any) -> int:
    if not number(value, "an index").is_integer():
        raise GameError(f"the index {value:g} is not whole; use // in place of /")
    return int(value)


def not_modelled(name: str, *_: object) -> None:
    raise FarmingError(f"it calls {name}(), which kata does not model")


class Game:
    def __init__(self) -> None:
        self.size = self.x = self.y = self.ticks = self.moves = self.budget = self.depth = 0
        self.walk: list[str] = []
        self.loading = False
        self.uncounted: set[str] = set()  # what ran at a cost that is unpublished or disputed
        rng = Random(0)
        calls: dict[str, Callable[..., Any]] = {
            "move": self.move,
            "can_move": lambda way: self.tick(True),  # there are no walls
            "get_pos_x": lambda: self.tick(float(self.x)),
            "get_pos_y": lambda: self.tick(float(self.y)),
            "get_world_size": lambda: self.tick(float(self.size)),
            "get_tick_count": lambda: self.ticks + 200.0 * self.moves,
            "get_time": lambda: (self.ticks + 200.0 * self.moves) / 400,
            "random": lambda: self.tick(rng.random()),
            "range": self.make_range,
            "abs": lambda value: self.tick(abs(number(value, "abs"))),
            "len": lambda items: self.tick(float(len(items))),
            "min": lambda *values: min(self.numbers(values, "min")),
            "max": lambda *values: max(self.numbers(values, "max")),
            "list": lambda items=None: list(self.copied(() if items is None else items)),
            "set": lambda items=None: set(self.copied(() if items is None else items)),
            "dict": self.make_dict,
            "str": lambda value: self.tick(value if type(value) is str else describe(value)),
            "print": lambda first, *_: self.unknown("print", None),
            "quick_print": lambda *_: None,
        }
        calls |= {name: partial(self.apply, name) for name in METHODS}
        calls |= {name: partial(not_modelled, name) for name in NOT_MODELLED.split()}
        self.names: dict[str, object] = {name: Builtin(name, call) for name, call in calls.items()}
        self.names |= {direction.name: direction for direction in DIRECTIONS}
        self.names |= {name: Symbol(name) for name in ENUMS}

    def tick(self, value: Any) -> Any:
        self.ticks += 1
        return value

    def unknown(self, what: str, value: Any) -> Any:
        self.uncounted.add(what)
        return value

    def compared(self, value: Any) -> Any:
        return self.unknown("comparing collections", value) if type(value) in NESTED else value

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
        self.moves += 1
        self.spend(STEPS_PER_MOVE)
        return True

    def make_range(self, first: object, second: object = None, step: object = None) -> Range:
        step = 1.0 if step is None else step
        start, stop = (0.0, first) if second is None else (first, second)
        start, stop, step = number(start, "range"), number(stop, "range"), number(step, "range")
        return Range(start, step, self.tick(max(0, math.ceil((stop - start) / step))))

    def numbers(self, values: Any, user: str) -> list[Any]:
        values = self.copied(values[0] if len(values) == 1 else values, extra=0)
        if all(type(value) in (str, tuple, list) for value in values):
            return list(self.unknown(f"{user} of sequences", values))
        return [number(value, user) for value in values]

    def copied(self, items: Any, extra: int = 1) -> Any:
        self.by_size(len(items), extra)
        return items

    def make_dict(self, items: Any = None) -> Any:
        items = () if items is None else items
        return dict(self.copied(self.unknown("dict(x)", items) if items else items))

    def method(self, owner: Any, name: str) -> Builtin:
        return Builtin(name, partial(self.apply, name, owner))

    def apply(self, name: str, items: Any, *given: Any) -> Any:
        """append(items, x) and its kin."""
        if name not in METHODS or not hasattr(items, name) or len(given) > 1 + (name == "insert"):
            raise TypeError
        if name == "pop" and type(items) is list and given == (None,):
            given = ()
        shifted = len(items) if type(items) is list and name == "remove" else 1
        if type(items) is list and name in ("insert", "pop") and given:
            given = whole(given[0]), *given[1:]
            shifted = len(range(len(items))[given[0] :]) + (name == "insert")
        if name == "insert" or (name != "append" and given and type(given[0]) in NESTED):
            self.uncounted.add(name)
        self.by_size(shifted)
        return getattr(items, name)(*given)
