"""The JSON routes. docs/club.md lists them."""

import json

from flask import Blueprint, abort, g, jsonify, request
from flask.typing import ResponseReturnValue

from kata.contest.score import minute, points
from kata.problem.verdicts import Verdict
from kata.report.contest import standing_json
from kata.web.board import current_board
from kata.web.site import open_submission, require_begun, take_submission, this_round

routes = Blueprint("api", __name__, url_prefix="/api")


@routes.get("/problems")
def problems() -> ResponseReturnValue:
    require_begun()
    contest = this_round()
    listed = [
        {"letter": contest.letter(task), "title": task.title or task.name, "name": task.name}
        for task in contest.problems
    ]
    return jsonify(problems=listed)


@routes.post("/submissions")
def submit() -> ResponseReturnValue:
    require_begun()
    try:
        body = json.loads(request.get_data())
        problem, filename = (str.strip(body[key]) for key in ("problem", "filename"))
        data = str.encode(body["source"], errors="surrogateescape")
    except (TypeError, KeyError, ValueError, RecursionError):
        abort(400, 'expected a JSON object with the texts "problem", "filename" and "source"')
    return jsonify(id=take_submission(problem, filename, data)), 202


@routes.get("/submissions/<id>")
def submission(id: str) -> ResponseReturnValue:
    contest, found = this_round(), open_submission(id)
    task, late = contest.tasks[found.problem], contest.is_late(found)
    shown = {"id": id, "problem": contest.letter(task), "minute": minute(found), "late": late}
    if contest.is_waiting(found):
        return jsonify(**shown, verdict=None)
    if found.verdict == Verdict.CE:
        shown["compiler"] = (found.failure or {}).get("stderr", "")
    score = 0 if late else points(task, [found])
    return jsonify(**shown, verdict=found.verdict, subtasks=found.subtasks, score=score)


@routes.get("/scoreboard")
def scoreboard() -> ResponseReturnValue:
    board = current_board(public=not (g.visitor and g.visitor.is_jury))
    return jsonify(standings=[standing_json(row) for row in board.rows], frozen=board.frozen)
