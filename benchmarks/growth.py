"""Every bundled script's stated cost beside its measured growth: python3 -m benchmarks.growth"""

import re
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.timing import KATA, ROOT, against, run
from kata.load.folders import katas_in

MOST_S = 30
# The heading and its command, then what that command made, up to the next heading.
MEASURED = re.compile(r"(^#+ Measured\n(?:(?!^#).)*?^```sh\n.*?^```$)(.*?)(?=^#|\Z)", re.M | re.S)


def stated_cost(script: Path) -> str:
    found = re.search(r"^Cost: +(.*(?:\n +.*)*)", script.read_text(), re.M)
    return " ".join(found[1].split()) if found else "(no Cost: line)"


def growths(markdown: str) -> dict[str, str]:
    names, _, *rows = (line[2:].split(" | ") for line in markdown.split("\n") if line[:1] == "|")
    return {row[0]: row[names.index("growth")] if "growth" in names else "-" for row in rows}


def with_measurements(readme: str, markdown: str) -> str:
    if not (found := MEASURED.search(readme)):
        raise ValueError("expected a heading Measured, with a command below it")
    picture = re.search(r"!\[.*\]\(compare\.png\)", found[2])
    link = picture[0] if picture else "![Time and memory against size](compare.png)"
    after = readme[found.end() :]
    return f"{readme[: found.end(1)]}\n\n{markdown.strip()}\n\n{link}\n" + (after and f"\n{after}")


def measure(folder: Path, write: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        picture, start = Path(scratch, "compare.png"), time.perf_counter()
        plot = ["--plot", picture] if write else []
        markdown = run(*KATA, "compare", folder, "--markdown", *plot, keep=True).decode()
        print(folder.name)
        for name, growth in growths(markdown).items():
            print(f"  {name:<22}{growth:<16}{stated_cost(folder / name)}")
        against("seconds", time.perf_counter() - start, MOST_S)
        sys.stdout.flush()
        if write:
            readme = folder / "README.md"
            try:
                readme.write_text(with_measurements(readme.read_text("utf-8"), markdown), "utf-8")
            except ValueError as error:
                sys.exit(f"{readme}: {error}")
            (folder / picture.name).write_bytes(picture.read_bytes())


def main() -> None:
    katas, parser = katas_in(ROOT), ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="KATA", help="default: every one")
    parser.add_argument("--write", action="store_true", help="renew README tables and compare.png")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in katas]:
        parser.error(f"{unknown[0]}: expected one of {', '.join(katas)}")
    for name in args.names or katas:
        measure(katas[name], args.write)


if __name__ == "__main__":
    main()
