"""Standings, on worked examples, with the clock given."""

from kata.contest.record import Round, Submission, Subtask, Task
from kata.contest.score import standings

START = 1000.0
TASKS = tuple(Task(name, (Subtask(30, 9, ("a",)), Subtask(70, None, ("b",)))) for name in "AB")


def sent(name, problem, minute, verdict, subtasks=None):
    return Submission(name, problem, "s.py", minute * 60, verdict, subtasks or (verdict, verdict))


def board(*submissions, scoring="icpc", minute=60, **more):
    contest = Round(START, 60, scoring, 0, TASKS, submissions=submissions, **more)
    rows = standings(contest, START + minute * 60)
    return [(row.rank, row.name, len(row.solves), row.penalty, row.score) for row in rows]


def test_icpc_penalty():
    assert board(
        sent("a", "A", 3, "WA"),
        sent("a", "A", 4, "CE"),  # free
        sent("a", "A", 10.99, "AC"),  # 10 + 20
        sent("a", "A", 12, "WA"),  # after the solve
        sent("a", "B", 20, "TLE"),  # never solved
    ) == [(1, "a", 1, 30, 100)]


def test_icpc_ranks_by_solves_then_penalty_then_the_earlier_last_solve():
    minutes = {"a": (1,), "b": (10, 40), "c": (20, 30), "d": (25, 26), "e": (30, 20)}
    solves = [sent(n, p, m, "AC") for n in minutes for p, m in zip("AB", minutes[n], strict=False)]
    assert [row[:2] for row in board(*solves)] == [(1, "c"), (1, "e"), (3, "b"), (4, "d"), (5, "a")]


def test_ioi_sums_the_best_of_each_subtask():
    assert board(
        sent("a", "A", 1, "WA", ("AC", "WA")),
        sent("a", "A", 2, "WA", ("WA", "AC")),
        sent("a", "B", 3, "TLE", ("AC", "TLE")),
        sent("b", "A", 1, "AC"),
        scoring="ioi",
    ) == [(1, "a", 0, 0, 130), (2, "b", 1, 1, 100)]


def test_the_order_is_that_of_sending_and_the_end_is_late():
    assert board(sent("a", "A", 5, "AC"), sent("a", "A", 4, "WA"), sent("a", "B", 60, "AC")) == [
        (1, "a", 1, 25, 100)
    ]
    assert board(sent("a", "A", 11, "AC"), finished_s=600) == []


def test_an_earlier_round_stands_as_it_did_at_the_same_minute():
    earlier = sent("a", "A", 10, "AC"), sent("a", "B", 30, "AC")
    solved = [board(earlier=earlier, minute=minute)[0][2] for minute in (9, 10, 29, 999)]
    assert solved == [0, 1, 1, 2]
    assert len(board(sent("a", "A", 5, "AC"), earlier=earlier)) == 2
