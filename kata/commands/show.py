"""Print a problem's statement, or a picture of one query and its answer."""

from argparse import ArgumentParser, Namespace

from kata.cases import size_of
from kata.errors import KataError
from kata.problem import find_folder, load, statement
from kata.report.terminal import say_all


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a folder or a bundled name")
    parser.add_argument("query", nargs="*", metavar="QUERY", help="as in a line of input")


def run(args: Namespace) -> int:
    problem = load(find_folder(args.problem))
    if args.query:
        if not problem.tools.draw:
            raise KataError(f"{problem.folder}: has no tools/draw.py, so it draws no queries")
        query = " ".join(args.query)
        size_of(problem, query, problem.name)
        say_all(problem.tools.draw(query))
    elif text := statement(problem):
        say_all("\n".join(line for line in text.split("\n") if not line.startswith("```")))
    else:
        raise KataError(f"{problem.folder}: has no statement; expected a README.md")
    return 0
