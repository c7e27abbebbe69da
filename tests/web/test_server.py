"""A real server on the loopback, with terminal commands and a browser beside it."""

import os
import shutil
import signal
import socket

import pytest

from kata.contest.client import Server
from tests.helpers import as_json, kata, needs, refusal, wait_for, write
from tests.web.conftest import HIDDEN, RIGHT, WRONG, doubling

pytestmark = [needs("bwrap"), pytest.mark.slow]


@pytest.mark.slow
def test_a_killed_server_goes_on_and_the_terminal_works_beside_it(make_club):
    club = make_club(doubling(answer="0")).begin()
    server = Server(club.serve(), club.code("Ann"))
    body = {"problem": "A", "filename": "s.py", "source": f"import time; time.sleep(0.2); {RIGHT}"}
    ids = [server.ask("submissions", body)["id"] for _ in range(3)]
    club.server.send_signal(signal.SIGKILL)
    club.server.wait()
    assert club.record.read().waiting

    server = Server(url := club.serve(), club.code("Ann").upper())
    assert [server.verdict_of(id)["verdict"] for id in ids] == ["WA"] * 3
    rejudged = as_json("contest", "rejudge", "A", "--from", doubling("fixed"), code=0)
    assert [(s["verdict"], s["earlier_verdicts"]) for s in rejudged["submissions"]] == [
        ("AC", ["WA"])
    ] * 3

    code = as_json("contest", "roster", "--add", "Cy")["contestants"][-1]["code"]
    peeking = write("double/s.py", f"open({str(club.folder / 'contest.json')!r}); {RIGHT}")
    done = kata("contest", "submit", peeking, "--server", url, "--code", code)
    assert done.returncode == 1 and "double: RE" in done.stdout
    assert "valid code" in refusal("contest", "submit", peeking, "--server", url, "--code", "x")
    assert "repeat" not in kata("contest", "finish").stdout  # that would run it unconfined


def test_without_a_sandbox_or_a_port_it_says_what_to_do(club, on_path):
    on_path("bwrap", "echo 'bwrap: no namespaces' >&2; exit 1")
    line = refusal("contest", "serve", "--port", 0)
    assert "no namespaces" in line and "apt install bubblewrap" in line
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = kata("contest", "serve", "--no-sandbox", "--port", taken.getsockname()[1])
    assert done.returncode == 2 and "cannot listen" in done.stderr


@pytest.fixture
def browser(monkeypatch):
    from selenium import webdriver

    monkeypatch.setenv("TMPDIR", "/tmp")  # the path of Chromium's socket must be short
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync" + " no-sandbox" * (os.geteuid() == 0)
    for flag in (*flags.split(), "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        driver.implicitly_wait(60)
        yield driver


@pytest.mark.slow
@needs("chromedriver")
def test_a_round_in_a_browser_the_size_of_a_phone(make_club, browser):
    club = make_club()
    url = club.serve()
    size = {"width": 375, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def find(selector):
        return browser.find_element("css selector", selector)

    def see(words):
        wait_for(lambda: words in browser.execute_script("return document.body?.innerText ?? ''"))
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 375

    def sign_in(name):
        browser.delete_all_cookies(), browser.get(url)
        find("[name=code]").send_keys(club.code(name) + "\n")

    sign_in("Ann"), see("when the jury begins")
    club.begin()
    find("a.tile").click(), see("Print it twice over")  # the tile came without a reload
    find("[data-copy]").click(), see("Copied")
    find("textarea").send_keys(WRONG), find("form.stack button").click(), see("Wrong answer")
    failed = browser.current_url
    browser.get(f"{url}/problems/A")
    find("[type=file]").send_keys(str(write("s.py", RIGHT).absolute()))
    find("form.stack button").click(), see("Accepted")
    browser.get(f"{url}/scoreboard"), see("2 tries")
    club.send("Bo", WRONG), see("1 try")
    sign_in("jury"), see("The round is running")
    find("button.danger").click(), browser.switch_to.alert.accept(), see("The round is over")
    browser.get(failed), see(HIDDEN)
    browser.get(f"{url}/problems/A/write-up"), see("SPOILER")
    assert browser.get_log("browser") == []
