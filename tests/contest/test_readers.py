"""Rosters and past standings, as people really have them."""

import json

import pytest

from kata.base.errors import KataError
from kata.contest.ghosts import read_past, with_ghosts
from kata.contest.model import Round, Task
from kata.contest.roster import read_roster
from kata.contest.score import standings
from kata.problem.settings import Subtask
from tests.helpers import write

NAMES = "Zoë", "Two, Too"
GYM = """A title, and a table\n\x1a
@contest "Spring"
@contlen 100
@comment @pragma IgnoreCE
@p A,"One, two",20,0
@p B,Three,20,0
@p C,Four,20,0
@t 01,0,1,"Zoë"
@t 2,0,1,Two, Too
@t 3,0,1,Zoë
@s 1,A,1,59,CE
@s 1,A,2,70,PE,4
@s 1,A,3,659,OK
@s 2,B,1,60,OK
@s 2,C,1,70,OK
@s 2,A,1,6000,OK
"""


@pytest.mark.parametrize(
    "text",
    [
        "Zoë\nTwo, Too",
        "```text\nZoë\nTwo, Too\n```",
        "\ufeff Zoe\u0308 \r\n\r\nTwo,\u00a0 Too\r\n",
        'Name\nZoë\n"Two, Too"\n',
        '"Zoë"\n"Two, Too"\n',
        'id, NAME ,year\n1,Zoë,9\n,,\n2, "Two, Too",8\n',
        "Our club;\n\nmail;Team name\nz@x;Zoë\nt@x;Two, Too",
        "name\tyear\nZoë\t9\nTwo, Too\t8".encode("utf-16"),
    ],
)
def test_a_roster_in_any_usual_form(text):
    assert read_roster(write("r.csv", text)) == NAMES


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n", "1 to 1,000 names"),
        ("name\n", "names below"),
        ("Team One\nteamone", "r.csv:2: teamone is on line 1 too"),
        ("who,year\nAnn,9\nBo,8", "headed name"),
        ("name,year\nAnn,9\n,8", "r.csv:3"),
        ("name,year\nTwo, Too,8", "r.csv:2: does not fit"),
        ("Ann\n\x1b[2J", "r.csv:2"),
        (b"Zo\xeb", "not UTF-8"),
    ],
)
def test_a_doubtful_roster_is_refused(text, words):
    with pytest.raises(KataError, match=words):
        read_roster(write("r.csv", text))


def raced(text, minute=999):
    tasks = tuple(Task(name, (Subtask(None, 100, None, ("1",)),)) for name in ("x", "y"))
    contest = with_ghosts(Round(0, 999, "icpc", 0, tasks), read_past(write("past", text)))
    return [(row.name, len(row.solves), row.penalty) for row in standings(contest, minute * 60)]


@pytest.mark.parametrize("text", [GYM, GYM.replace("\n", "\r\n").encode("cp1252")])
def test_a_gym_file_is_matched_by_letter_and_runs_on_the_clock(text, capsys):
    assert raced(text) == [("Two, Too", 1, 1), ("Zoë", 1, 30), ("Zoë (2)", 0, 0)]
    assert raced(text, minute=10)[1] == ("Zoë", 0, 0)
    assert "has no C" in capsys.readouterr().err


def test_an_old_russian_file_keeps_its_names():
    assert raced(GYM.replace("Zoë", "Ёжики").encode("cp1251"))[1][0] == "Ёжики"


@pytest.mark.parametrize("line", ["@s 9,A,1,5,OK", "@s 1,A,1,5,MAYBE", "@s 1,A,1", "@t 2,0,1,X"])
def test_a_bad_line_of_a_gym_file_is_named(line):
    with pytest.raises(KataError, match="past:18: expected"):
        raced(GYM + line)


@pytest.mark.parametrize("year", [2020, 2023])
def test_a_feed_counts_what_its_last_events_say(year):
    def event(kind, id, gone=False, **data):
        if year == 2020:
            return {
                "type": kind,
                "id": "e",
                "op": "delete" if gone else "create",
                "data": {"id": id, **data},
            }
        return {"type": kind, "id": id, "data": None if gone else {"id": id, **data}}

    def sent(id, team, time, *kinds):
        yield event("submissions", id, team_id=team, problem_id="p", contest_time=time)
        for number, kind in enumerate(kinds):
            more = {"current": False} if kind == "old" else {}
            yield event(
                "judgements", f"{id}.{number}", submission_id=id, judgement_type_id=kind, **more
            )

    kinds = ("AC", True, False), ("old", True, False), ("WA", False, True), ("CE", False, False)
    events = [
        {
            "type": "judgement-types",
            "data": [{"id": i, "solved": s, "penalty": p} for i, s, p in kinds],
        },
        event("problems", "p", label="B"),
        *(
            event("teams", id, name=name)
            for id, name in (("1", "Old"), ("1", "New"), ("2", "Gone"))
        ),
        event("teams", "3", name="Jury", hidden=True),
        event("teams", "2", gone=True),
        *sent("a", "1", "-0:01:00.000", "AC"),
        *sent("b", "1", "0:02:00.000", "CE"),
        *sent("c", "1", "0:03:00.000", "AC", "WA", "old"),
        *sent("d", "1", "0:04:00.000", None),
        *sent("e", "1", "1:05:59.999", "WA", "AC"),
        *sent("f", "3", "0:01:00", "AC"),
    ]
    text = "\n\n".join(map(json.dumps, events))
    assert raced(text) == [("New", 1, 85)]
    with pytest.raises(KataError, match="past:1: expected a Gym"):
        raced("rank,name\n" + text)
