"""Find the function that navigates, and the way it takes its target."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kata.errors import KataError
from kata.tfwr.game import FarmingError, GameError, NoDirectionError
from kata.tfwr.save import STEPS_TO_LOAD, Save
from kata.tfwr.values import Function, Script, Unset, reachable

Cell = tuple[int, int]
SHAPES: dict[str, Callable[[float, float, float], list[Any]]] = {
    "(x, y)": lambda x, y, size: [x, y],
    "((x, y))": lambda x, y, size: [(x, y)],
    "([x, y])": lambda x, y, size: [[x, y]],
    "(x, y, size)": lambda x, y, size: [x, y, size],
    "((x, y), size)": lambda x, y, size: [(x, y), size],
}
# Only a tie-break, for functions whose behaviour tells nothing.
NAVIGATES = re.compile(
    r"(?i)(\w+\.)?((move|go|navi?|navigate|fly|walk)_?to(_?(pos\w*|xy))?|navigate)$"
)
PROBES = (1, 2), (3, 1), (3, 3), (0, 1), (2, 0)


@dataclass(frozen=True)
class Navigator:
    save: Save
    name: str
    shape: str
    setup: str | None = None

    def begin(self, size: int) -> Callable[[Cell], None]:
        """Load the file afresh, with the drone at (0, 0). Returns a way to send it somewhere."""
        save, arguments = self.save, SHAPES[self.shape]
        save.load(size)
        if self.setup:
            setup = look_up(save, self.setup)
            save.call(setup, [float(size)] * min(1, setup.required), STEPS_TO_LOAD)
        function = look_up(save, self.name)
        return lambda to: save.call(function, arguments(float(to[0]), float(to[1]), float(size)))


@dataclass(frozen=True)
class Probe:
    navigator: Navigator
    arrivals: int
    error: GameError | None
    axes: int  # how many it moved along


def visible(save: Save) -> dict[str, Any]:
    """The file's names, then those of the modules that it imports, as module.name."""
    names = dict(save.main.names)
    for prefix, module in save.main.names.items():
        if isinstance(module, Script):
            names |= {f"{prefix}.{name}": value for name, value in module.names.items()}
    return names


def look_up(save: Save, name: str) -> Function:
    value = visible(save).get(name)
    if isinstance(value, Unset):
        raise value.error
    if not isinstance(value, Function):
        raise GameError(f"{name} is not a function on this size")
    return value


def shapes_of(function: Function) -> list[str]:
    """Call it as its player would: a parameter with a default is left to its default."""
    counts = [function.required] if function.required > 1 else [1, 2][: len(function.parameters)]
    return [shape for count in counts for shape, of in SHAPES.items() if len(of(0, 0, 0)) == count]


def probe(navigator: Navigator, size: int) -> Probe:
    game, arrivals, axes = navigator.save.game, 0, set()
    try:
        send = navigator.begin(size)
        for x, y in PROBES:
            send(target := (x % size, y % size))
            arrivals += (game.x, game.y) == target
            axes |= {way in ("East", "West") for way in game.walk}
    except GameError as error:
        return Probe(navigator, arrivals, error, len(axes))
    return Probe(navigator, arrivals, None, len(axes))


def takes_a_number(navigator: Navigator, size: int) -> bool:
    """As move_x(x) and step(direction) do, and a function of a position does not."""
    save = navigator.save
    try:
        navigator.begin(size)
        save.call(look_up(save, navigator.name), [1.0])
    except NoDirectionError:
        return True
    except GameError:
        return False
    return True


def best_probe(save: Save, name: str, shapes: list[str], setup: str | None, size: int) -> Probe:
    probes = [probe(Navigator(save, name, shape, setup), size) for shape in shapes]
    return max(probes, key=lambda each: (each.arrivals, not each.error))


def is_helper(own: Probe, callers: list[Probe], size: int) -> bool:
    """Whether it does a part of the job, as opposed to doing the whole job badly."""
    navigator = own.navigator
    if own.arrivals == len(PROBES):
        return False
    if any(caller.arrivals > own.arrivals for caller in callers):
        return True
    if navigator.shape in ("((x, y))", "([x, y])") and takes_a_number(navigator, size):
        return True
    if callers and NAVIGATES.match(navigator.name):
        return False
    if not own.error:
        return own.axes < 2 and (bool(callers) or not NAVIGATES.match(navigator.name))
    # An error that its callers do not meet comes of being handed a target.
    misused = any(str(caller.error) != str(own.error) for caller in callers) and not own.arrivals
    return misused or (
        isinstance(own.error, NoDirectionError) and not NAVIGATES.match(navigator.name)
    )


def candidates(save: Save, setup: str | None, size: int) -> list[Probe]:
    """Narrow the functions down, step by step, but never to none."""
    functions = {name: f for name, f in visible(save).items() if isinstance(f, Function)}
    # One name for each function: the one that it was defined with, if that is visible.
    in_order = sorted(
        functions, key=lambda name: (name == functions[name].node.name, "." not in name)
    )
    names = [name for f, name in {functions[n]: n for n in in_order}.items() if shapes_of(f)]
    reach = {
        name: set(map(id, reachable(f.node, f.script, f.outer))) for name, f in functions.items()
    }

    def narrow(keep: Callable[[str], object]) -> None:
        names[:] = list(filter(keep, names)) or names

    def callers(name: str) -> list[Probe]:
        return [probes[n] for n in probes if n != name and id(functions[name]) in reach[n]]

    narrow(lambda name: name != setup)
    narrow(lambda name: id(save.game.names["move"]) in reach[name] or NAVIGATES.match(name))
    probes = {
        name: best_probe(save, name, shapes_of(functions[name]), setup, size) for name in names
    }
    narrow(lambda name: not is_helper(probes[name], callers(name), size))
    narrow(lambda name: NAVIGATES.match(name) or not isinstance(probes[name].error, FarmingError))
    narrow(lambda name: functions[name].script is save.main)
    narrow(lambda name: probes[name].arrivals or NAVIGATES.match(name))
    return [probes[name] for name in names]


def find_navigator(save: Save, named: str | None, setup: str | None, size: int) -> Navigator:
    save.load(size)
    names = visible(save)
    for flag, name in (("--function", named), ("--setup", setup)):
        if name and not isinstance(names.get(name), Function | Unset):
            known = ", ".join(n for n in names if isinstance(names[n], Function)) or "none"
            raise KataError(f"{flag} {name}: no such function; {save.main.path} has {known}")
    if named:
        function = names[named]
        if not (shapes := shapes_of(function) if isinstance(function, Function) else ["(x, y)"]):
            raise KataError(f"--function {named}: expected one that takes {' or '.join(SHAPES)}")
        return best_probe(save, named, shapes, setup, size).navigator

    left_out = "".join(f"; left out {e.where}: {e}" for e in list(save.left_out.values())[:1])
    found = [each.navigator for each in candidates(save, setup, size)]
    if not found:
        raise KataError(f"{save.main.path}: expected a function that takes a target{left_out}")
    if len(found) > 1:
        listed = ", ".join(sorted(each.name for each in found))
        raise KataError(f"{save.main.path}: choose one with --function: {listed}")
    return found[0]
