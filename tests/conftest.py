import os

import pytest

from tests.helpers import ROOT, write


@pytest.fixture(autouse=True, scope="session")
def with_a_cache_of_its_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.mktemp("scratch")))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
    for name in ("KATA_LANGUAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def on_path(monkeypatch):
    """Put a shell script first on PATH, to stand in for a program."""

    def put(name, script):
        path = write(f"bin/{name}", f"#!/bin/sh\n{script}\n").absolute()
        path.chmod(0o755)
        monkeypatch.setenv("PATH", f"{path.parent}:{os.environ['PATH']}")

    return put
