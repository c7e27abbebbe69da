"""Check a navigation function written for The Farmer Was Replaced."""

import math
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kata.base.errors import KataError
from kata.base.install import BUNDLED
from kata.base.stderr import progress_bar
from kata.commands import flags
from kata.load.problem import load
from kata.report import tfwr as report
from kata.report.terminal import print_json, say_wrapped
from kata.tfwr.dialect import DialectError
from kata.tfwr.game import GameError
from kata.tfwr.navigator import Navigator, doubt, find_navigator, visible
from kata.tfwr.save import Save
from kata.tfwr.survey import OUT_OF_TIME, SIZES, Fault, Tour, attempt, gravest, survey, tour
from kata.tfwr.values import Function

LARGEST_SIZE, PROBE_SIZE = 200, 5
SECONDS = 9  # of CPU, for the walks


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a file from the save's folder, as it is")
    add("--function", metavar="NAME", help="the function to check, if there are several")
    add("--setup", metavar="NAME", help="a function to run once, after loading")
    size = flags.number(int, 1, LARGEST_SIZE)
    add("--size", type=size, metavar="N", help="keep to one size; default: 3 to 32")
    add("--exhaustive", action="store_true", help="every start and target on every size; slow")
    flags.add_json(parser)


def bundled_tours(game: Path) -> dict[str, Tour]:
    tours = {}
    for path in sorted(game.glob("*.py")):
        save = Save(path)
        tours[f"game/{path.name}"] = tour(Navigator(save, "move_to", "(x, y)"))
        if "resync" in save.main.names:
            condition = ", which holds only while nothing else moves the drone"
            tours[f"game/{path.name}{condition}"] = tours.pop(f"game/{path.name}")
    return tours


def missing_setup(navigator: Navigator, fault: Fault) -> str | None:
    """A function that mends the faulty walk, if it is run first."""
    game, names = navigator.save.game, visible(navigator.save)
    setups = [name for name, f in names.items() if isinstance(f, Function) and f.required < 2]
    for setup in (None, *setups):  # a fault that does not recur is not mended by any
        with suppress(GameError):
            send = replace(navigator, setup=setup).begin(fault.size)
            send(fault.start)
            if (game.x, game.y) == fault.start and not attempt(send, game, fault.target):
                return setup
    return None


def not_judged(navigator: Navigator, why: str) -> KataError:
    return KataError(f"{why}. The limit is kata's, so {navigator.name} is not judged")


def run(args: Namespace) -> int:
    sizes = [args.size] if args.size else SIZES
    try:
        probe_size = max(4, args.size or PROBE_SIZE)
        navigator = find_navigator(Save(args.file), args.function, args.setup, probe_size)
        ticks = tour(navigator)
        with progress_bar() as progress:
            seconds = math.inf if args.exhaustive else SECONDS
            faults, walks = survey(navigator, sizes, args.exhaustive, progress, seconds)
    except DialectError as error:
        if args.json:
            print_json(report.dialect_json(error.args))
        else:
            report.show_dialect(error.args)
        return 1

    limits = [fault for fault in faults if fault.verdict == "unchecked"]
    faults += [fault for fault in ticks.faults if fault.size in sizes]
    faults = [fault for fault in faults if fault.verdict != "unchecked"]
    unchecked = report.sizes_with(limits, "unchecked")
    tried = [size for size in sizes if size not in unchecked]
    if not (tried or faults or limits[0].why == OUT_OF_TIME):
        raise not_judged(navigator, limits[0].why)
    notes = []
    if limits:
        left = report.spans(unchecked)
        notes.append(f"Not checked in full: {left}. The limit is kata's: {limits[0].why}.")
    if fault := gravest(faults):
        if not args.setup and (setup := missing_setup(navigator, fault)):
            notes.append(f"That walk is right if {setup} runs first: try --setup {setup}.")
        elif why := doubt(navigator):
            raise not_judged(navigator, why)
        elif not args.setup and ("is not defined" in fault.why or "is not set" in fault.why):
            notes.append("If a function must run first, name it with --setup NAME.")

    if args.json:
        found = report.to_json(navigator, faults, walks, ticks)
        message = "\n".join(map(str, filter(None, [found["message"], *notes]))) or None
        print_json(found | {"message": message, "unchecked_sizes": unchecked})
    else:
        game = min(BUNDLED.glob("*/game/navigate.py")).parent
        draw = load(game.parent).tools.draw
        assert draw
        report.show_faults(navigator, faults, tried or unchecked[:1], walks, draw)
        for note in notes:
            say_wrapped(note)
        report.show_ticks(f"{args.file} (this file)", ticks, bundled_tours(game))
    return int(bool(faults))
