"""kata listen. Each test talks only to a listener that it started, on the port that it reports."""

import json
import re
import signal
import socket
import subprocess
from http.client import HTTPConnection
from pathlib import Path

import pytest

from kata.load.toml import read_settings
from kata.problem.limits import Limits
from kata.scaffold.companion import folder_name
from kata.scaffold.listener import HOST, first_free
from tests.helpers import KATA, refusal, snapshot, verdict, write


class Listener:
    def __init__(self):
        words = [*KATA, "listen", "--port", "0", "--dir", "round"]
        self.process = subprocess.Popen(words, stdout=-1, stderr=-1, text=True)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])

    def post(self, body, **headers):
        connection = HTTPConnection(HOST, self.port, timeout=60)
        connection.request("POST", "/", body, {"Content-Type": "application/json"} | headers)
        status = connection.getresponse().status
        connection.close()
        return status

    def send(self, name="A. Echo", **changes):
        """Send a problem, and return what is printed, up to the next command."""
        assert self.post(problem(name, **changes), Origin="moz-extension://1f") in (200, 202)
        printed = ""
        while "  then " not in printed:
            line = self.process.stdout.readline()
            assert line
            printed += line
        return printed

    def connect(self, data):
        connection = socket.create_connection((HOST, self.port), timeout=60)
        connection.sendall(data)
        return connection

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        errors = self.process.communicate(timeout=60)[1]
        assert self.process.returncode == 130 and "Traceback" not in errors
        return errors.splitlines()


@pytest.fixture
def listener():
    started = Listener()
    yield started
    started.process.kill()
    started.process.communicate()


def problem(name="A. Echo", **changes):
    fields = {
        "name": name,
        "url": "https://example.org/1",
        "timeLimit": 3000,
        "memoryLimit": 0,
        "tests": [{"input": "1\n", "output": "1\n"}],
    }
    return json.dumps(fields | changes)


def test_a_contest_becomes_a_folder_for_each_problem(listener):
    assert "kata test round/a-echo" in listener.send()
    assert "no samples" in listener.send("B - 石", tests=[])
    assert "interactive" in listener.send("C", interactive=True)
    assert listener.stop() == []
    assert sorted(path.name for path in Path("round").iterdir()) == ["a-echo", "b-石", "c"]
    assert read_settings(Path("round/a-echo/problem.toml")).limits == Limits(3, 256)
    assert verdict("round/a-echo") == "AC"


def test_nothing_is_overwritten_and_a_namesake_gets_its_own_folder(listener):
    listener.send()
    write("round/a-echo/solution.py", "mine")
    before = snapshot("round")
    assert "Kept round/a-echo," in listener.send()
    assert snapshot("round") == before
    assert "Made round/a-echo-2," in listener.send(url="https://example.org/2")
    assert "Kept round/a-echo-2," in listener.send(url="https://example.org/2")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/x", "etc-x"),
        ("..", "problem"),
        ("-rf \x1b\0 A/B", "rf-a-b"),
        ("\U00020000" * 300, "\U00020000" * 48),
    ],
)
def test_a_title_never_becomes_a_path(title, name):
    assert folder_name(title) == name


def test_a_name_holds_only_what_the_locale_can_write(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "latin-1")
    assert folder_name("É. 石 2") == "é-2"


def test_only_the_extensions_json_is_taken(listener):
    for origin in ("https://example.org", "null", "https://chrome-extension.example.org"):
        assert listener.post(problem(), Origin=origin) == 403
    assert listener.post(problem(), **{"Content-Type": "text/plain"}) == 415
    assert listener.post("", **{"Content-Length": str(2**25 + 1)}) == 413
    assert listener.post("", **{"Content-Length": "-1"}) == 411
    bad = ["{", "[]", "{}", "[" * 10**5, b"\xff", problem(tests=[1]), problem("\ud800")]
    for body in bad:
        assert listener.post(body) in (400, 202)
    listener.send("Last")
    assert len(listener.stop()) == 6 + len(bad)
    assert [path.name for path in Path("round").iterdir()] == ["last"]


def test_slow_and_broken_connections_hold_up_neither_a_problem_nor_the_end(listener):
    half = b"POST / HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 999\r\n\r\n"
    listener.connect(half + problem("Cut").encode()).close()
    listener.connect(b"\x16\x03\x01\xff\r\n\r\n").close()
    with listener.connect(b""), listener.connect(b"POST / HT"), listener.connect(half):
        assert "Made" in listener.send()
        listener.stop()
    assert not Path("round/cut").exists()


def test_it_goes_on_after_a_problem_that_cannot_be_saved(listener):
    Path("round").rmdir()
    write("round", "")
    assert listener.post(problem()) in (500, 202)
    assert "cannot save" in listener.process.stderr.readline()
    Path("round").unlink()
    assert "Made" in listener.send()


def test_a_port_in_use_is_passed_over_or_named():
    with first_free([0]) as first, first_free([first.port, 0]) as second:
        assert second.server_address[0] == "127.0.0.1" and second.port != first.port
        assert f"port {first.port}: in use" in refusal("listen", "--port", first.port)
