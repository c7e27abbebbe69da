"""Check a navigation function written for The Farmer Was Replaced."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kata.commands import flags
from kata.problem import BUNDLED, load
from kata.report.terminal import print_json, progress_bar
from kata.tfwr import report
from kata.tfwr.dialect import DialectError
from kata.tfwr.navigator import Navigator, find_navigator
from kata.tfwr.save import Save
from kata.tfwr.survey import SIZES, Tour, survey, tour

LARGEST_SIZE, PROBE_SIZE = 200, 5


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


def run(args: Namespace) -> int:
    sizes = [args.size] if args.size else SIZES
    try:
        probe_size = max(4, args.size or PROBE_SIZE)
        navigator = find_navigator(Save(args.file), args.function, args.setup, probe_size)
        ticks = tour(navigator)
        with progress_bar() as progress:
            faults, walks = survey(navigator, sizes, args.exhaustive, progress)
    except DialectError as error:
        if args.json:
            print_json(report.dialect_json(error.args))
        else:
            report.show_dialect(error.args)
        return 1

    faults += [fault for fault in ticks.faults if fault.size in sizes]
    if args.json:
        print_json(report.to_json(navigator, faults, walks, ticks))
    else:
        game = min(BUNDLED.glob("*/game/navigate.py")).parent
        draw = load(game.parent).tools.draw
        assert draw
        report.show_faults(navigator, faults, sizes, walks, draw)
        report.show_ticks(f"{args.file} (this file)", ticks, bundled_tours(game))
    return int(bool(faults))
