"""The wheel, and the commands in the docs."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.helpers import ROOT, write


def test_a_wheel_replays_every_problem_and_adds_only_kata():
    builders = pytest.importorskip("hatchling.builders.wheel")
    [wheel] = builders.WheelBuilder(str(ROOT)).build(directory=os.getcwd(), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"kata"}
        archive.extractall(".site")
    words = [sys.executable, "-S", "-m", "kata", "test", "--json"]
    done = subprocess.run(words, env={"PYTHONPATH": ".site"}, capture_output=True, check=True)
    problems = {result["problem"] for result in json.loads(done.stdout)["results"]}
    assert problems == {path.name for path in (ROOT / "testdata").iterdir()}


def test_the_page_on_adding_a_problem_works_step_by_step():
    """A block after `path`: is that file; a block of sh is run."""
    page = (ROOT / "docs/adding-a-problem.md").read_text()
    outputs = []
    for path, language, body in re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", page, re.S):
        if language == "sh":
            commands = body.replace("python3", sys.executable)
            outputs.append(subprocess.run(["sh", "-ec", commands], capture_output=True, text=True))
        elif path:
            write(path, body)
    *passing, stress = outputs
    assert [done.returncode for done in passing] == [0] * len(passing) and len(passing) > 1
    assert "1 failed as declared" in passing[-1].stdout
    assert stress.returncode == 1 and "input     4\n" in stress.stdout


def test_every_link_in_the_docs_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("*/README.md"), *ROOT.glob("docs/*.md")]
    links = [
        page.parent / link
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    ]
    assert links and [link for link in links if not Path(link).exists()] == []
