"""Find the function that navigates, and the way it takes its target."""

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


def takes_a_number(save: Save, name: str, size: int) -> bool:
    save.load(size)
    try:
        save.call(look_up(save, name), [1.0])
    except NoDirectionError:
        return True
    except GameError:
        return False
    return True


def find_navigator(save: Save, named: str | None, setup: str | None, size: int) -> Navigator:
    save.load(size)
    names = visible(save)
    functions = {name: value for name, value in names.items() if isinstance(value, Function)}
    for flag, name in (("--function", named), ("--setup", setup)):
        if name and name not in functions and not isinstance(names.get(name), Unset):
            known = ", ".join(functions) or "none"
            raise KataError(f"{flag} {name}: no such function; {save.main.path} has {known}")

    def best(name: str) -> Probe:
        shapes = shapes_of(functions[name]) if name in functions else ["(x, y)"]
        if not shapes:
            raise KataError(f"--function {name}: expected one that takes {' or '.join(SHAPES)}")
        probes = [probe(Navigator(save, name, shape, setup), size) for shape in shapes]
        return max(probes, key=lambda each: (each.arrivals, not each.error))

    if named:
        return best(named).navigator
    # One name for each function, its own if it has several.
    by_function = {f: n for n, f in sorted(functions.items(), key=lambda e: e[0] == e[1].node.name)}
    fitting = [
        name for function, name in by_function.items() if shapes_of(function) and name != setup
    ]
    reach = {name: reachable(f.node, f.script, f.outer) for name, f in functions.items()}
    movers = [name for name in fitting if any(v is save.game.names["move"] for v in reach[name])]
    probes = {name: best(name) for name in movers}

    def is_helper(name: str) -> bool:
        result = probes[name]
        if result.arrivals == len(PROBES):
            return False
        callers = (n for n in movers if any(v is functions[name] for v in reach[n]))
        return (
            isinstance(result.error, NoDirectionError)
            or (not result.error and result.axes < 2)
            or any(probes[caller].arrivals > result.arrivals for caller in callers)
            or (functions[name].required < 2 and takes_a_number(save, name, size))
        )

    whole = [name for name in movers if not is_helper(name)] or movers or fitting
    likely = [n for n in whole if n not in probes or not isinstance(probes[n].error, FarmingError)]
    likely = likely or [name for name in whole if name == "move_to"] or whole
    likely = [name for name in likely if functions[name].script is save.main] or likely
    if len(likely) == 1:
        return (probes.get(likely[0]) or best(likely[0])).navigator
    if likely:
        raise KataError(
            f"{save.main.path}: choose one with --function: {', '.join(sorted(likely))}"
        )
    skipped = "".join(f"; {error.where}: {error}" for error in list(save.left_out.values())[:1])
    raise KataError(f"{save.main.path}: expected a function that takes a target{skipped}")
