"""Send a navigator to every target, and keep its faults; and count its ticks on the tour."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from kata.base.progress import Progress
from kata.tfwr.game import EndlessError, FarmingError, Game, GameError
from kata.tfwr.navigator import Cell, Navigator

GRAVITY = ("error", "never_ends", "wrong_cell", "longer", "unchecked")  # the last is kata's limit
OUT_OF_TIME = "the time for a check ran out; --exhaustive has no time limit"
SIZES, EVERY_PAIR_UP_TO = range(3, 33), 6
# The players' benchmark, from github.com/Flekay/The-Farmer-Was-Replaced: each target's x and y.
TOUR_SIZE = 10
TOUR_X, TOUR_Y = "523866349579642162048486250806", "005966077394746580127724782086"
TOUR = tuple((int(x), int(y)) for x, y in zip(TOUR_X, TOUR_Y, strict=True))
TICKS_FOR_HERE = {"((x, y), here)": 3, "(x, y, here_x, here_y, size)": 2}


@dataclass(frozen=True)
class Fault:
    verdict: str
    size: int
    start: Cell
    target: Cell
    walk: tuple[str, ...]
    why: str


@dataclass(frozen=True)
class Tour:
    ticks: int | None  # None unless it reached every target
    uncounted: tuple[str, ...] = ()  # if there are any, the ticks are a lower bound
    faults: tuple[Fault, ...] = ()


def smallness(fault: Fault) -> tuple[object, ...]:
    return fault.size, sum(fault.start + fault.target), fault.start, fault.target


def gravest(faults: Sequence[Fault]) -> Fault | None:
    return min(faults, key=lambda f: (GRAVITY.index(f.verdict), smallness(f)), default=None)


def every_pair(cells: list[Cell], game: Game) -> Iterator[Cell]:
    """Targets that take the drone from each cell to each cell, in one unbroken walk.

    Leaving for the first cell last of all makes it an Euler tour. A drone that goes astray is
    sent on to some cell that still has targets.
    """
    order = [*cells[1:], cells[0]]
    untried = {cell: iter(order) for cell in cells}
    left = dict.fromkeys(cells, len(cells))
    while left:
        if (here := (game.x, game.y)) in left:
            left[here] -= 1
            if not left[here]:
                del left[here]
            yield next(untried[here])
        else:
            yield (wanted := next(iter(left)))
            if (game.x, game.y) != wanted:
                del left[wanted]


def groups(size: int, exhaustive: bool) -> list[list[Cell]]:
    """The sets of cells among which every pair is tried."""
    axis = range(size)
    if exhaustive or size <= EVERY_PAIR_UP_TO:
        return [[(x, y) for y, x in product(axis, axis)]]
    return [[(x, 0) for x in axis], [(0, y) for y in axis], [(x, -x % size) for x in axis]]


def failed(error: GameError, game: Game, start: Cell, target: Cell) -> Fault:
    verdict = {EndlessError: "never_ends", FarmingError: "unchecked"}.get(type(error), "error")
    why = f"{error.where}: {error}" if error.where else str(error)
    return Fault(verdict, game.size, start, target, tuple(game.walk[: 8 * game.size]), why)


def attempt(send: Callable[[Cell], None], game: Game, target: Cell) -> Fault | None:
    start, n = (game.x, game.y), game.size
    try:
        send(target)
    except GameError as error:
        return failed(error, game, start, target)
    dx, dy = abs(target[0] - start[0]), abs(target[1] - start[1])
    enough = min(dx, n - dx) + min(dy, n - dy)
    if (game.x, game.y) != target:
        verdict, why = "wrong_cell", f"it stops on ({game.x}, {game.y})"
    elif (moves := len(game.walk)) > enough:
        verdict, why = "longer", f"it takes {moves} moves where the shortest takes {enough}"
    else:
        return None
    return Fault(verdict, n, start, target, tuple(game.walk), why)


def survey(
    navigator: Navigator,
    sizes: Sequence[int],
    exhaustive: bool,
    progress: Progress,
    seconds: float = math.inf,
) -> tuple[list[Fault], int]:
    """The smallest fault of each kind on each size, and the number of walks."""
    game, walks, deadline = navigator.save.game, 0, time.process_time() + seconds
    total = sum(len(cells) ** 2 for size in sizes for cells in groups(size, exhaustive))
    smallest: dict[tuple[int, str], Fault] = {}
    for size in sizes:
        try:
            send = navigator.begin(size)
        except GameError as error:
            fault = failed(error, game, (0, 0), (0, 0))
            smallest[size, fault.verdict] = fault
            continue
        patience = 20 if size <= 4 else 1  # an error may hide behind an endless walk
        for target in (to for cells in groups(size, exhaustive) for to in every_pair(cells, game)):
            if time.process_time() > deadline:
                late = (Fault("unchecked", n, target, target, (), OUT_OF_TIME) for n in sizes)
                return [*smallest.values(), *(each for each in late if each.size >= size)], walks
            walks += 1
            if walks % 64 == 0:
                progress(walks / total, f"size {size}")
            if found := attempt(send, game, target):
                key = size, found.verdict
                smallest[key] = min(smallest.get(key, found), found, key=smallness)
                patience -= found.verdict == "never_ends"
                if found.verdict in ("error", "unchecked") or not patience:
                    break
    return list(smallest.values()), walks


def tour(navigator: Navigator) -> Tour:
    game, faults = navigator.save.game, []
    try:
        send = navigator.begin(TOUR_SIZE)
    except GameError:
        return Tour(None)
    game.ticks, game.uncounted = 0, set()
    for target in TOUR:
        # The benchmark calls it through a variable, and pays to read the position for it.
        game.ticks += 1 + TICKS_FOR_HERE.get(navigator.shape, 0)
        if fault := attempt(send, game, target):
            faults.append(fault)
            if fault.verdict != "longer":
                return Tour(None, faults=tuple(faults))
    return Tour(game.ticks, tuple(sorted(game.uncounted)), tuple(faults))
