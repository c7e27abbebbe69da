"""Read the problems.yaml that lists a contest's packages."""

from pathlib import Path

from kata.base.errors import KataError
from kata.base.files import is_plain_name
from kata.load.archives import ENDINGS
from kata.load.kattis.document import read_yaml


def listed_packages(path: Path) -> list[Path]:
    listing = read_yaml(path)
    items = (listing["problems"] if listing.is_table else listing).content
    if not (isinstance(items, list) and items):
        raise KataError(f"{path}: expected a list of problems, each as `- id: FOLDER`")
    packages = []
    for item in items:
        name = item["id"].text or item["short-name"].text
        places = (
            path.parent / home / (name + end) for home in ("", "problems") for end in ("", *ENDINGS)
        )
        if not (is_plain_name(name) and (package := next(filter(Path.exists, places), None))):
            raise item["id"].error(f"expected the name of a package beside this file, got {name!r}")
        packages.append(package)
    return packages
