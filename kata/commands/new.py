"""Start a problem folder, empty or from existing tests. It never overwrites."""

import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kata.report.failure import as_argument, whole_field
from kata.report.terminal import command, plural, say
from kata.scaffold import create, draft_from
from kata.store import require_vacant


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    sources = "a doukaku vector file, a folder of tests, or Competitive Companion JSON"
    parser.add_argument("--from", dest="source", type=Path, metavar="SOURCE", help=sources)


def run(args: Namespace) -> int:
    require_vacant(args.folder)
    with tempfile.TemporaryDirectory(prefix="kata-") as scratch:
        draft = draft_from(args.source, Path(scratch))
        create(args.folder, draft)
    say(f"Made {args.folder}, with {plural(len(draft.cases), 'test')}.")
    whole_field("edit", str(args.folder / "solution.py"))
    whole_field("then", command("test", as_argument(args.folder)))
    return 0
