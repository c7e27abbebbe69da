"""The jury's pages: running the round, the codes to print, and the reveal."""

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    flash,
    g,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from kata.contest import jury
from kata.contest.rules import close_round
from kata.problem.verdicts import Verdict
from kata.report.contest import to_csv
from kata.web.board import current_board
from kata.web.site import open_task, signed_in, site, this_round

routes = Blueprint("jury", __name__, url_prefix="/jury")


@routes.before_request
def require_jury() -> None:
    if not signed_in().is_jury:
        abort(403, "This page is for the jury.")


def back_to_desk(news: str) -> ResponseReturnValue:
    flash(news)
    return redirect(url_for("jury.desk"), 303)


@routes.get("")
def desk() -> str:
    sent = this_round().submissions[::-1]
    faults = [each for each in sent if each.history and each.history[-1].verdict == Verdict.JE]
    return render_template("jury.html", submissions=sent[:15], faults=faults)


@routes.post("/begin")
def begin() -> ResponseReturnValue:
    jury.begin(site().record, g.now)
    return back_to_desk("The clock is running.")


@routes.post("/end")
def end() -> ResponseReturnValue:
    with site().record.changing() as contest:
        close_round(site().record.folder, contest, g.now)
    return back_to_desk("The round is over.")


@routes.post("/admit")
def admit() -> ResponseReturnValue:
    name = jury.admit(site().record, request.form.get("name", ""))
    return back_to_desk(f"{name} can sign in with {site().codes.of(name)}.")


@routes.post("/announce")
def announce() -> ResponseReturnValue:
    jury.announce(site().record, request.form.get("text", "").replace("\r\n", "\n"), g.now)
    return back_to_desk("Announced.")


@routes.post("/rejudge")
def rejudge() -> ResponseReturnValue:
    task = open_task(request.form.get("problem", ""))
    jury.ask_for_rejudge(site().record, task)
    site().arrived()
    return back_to_desk(f"The submissions to {task.name} are being judged again.")


@routes.get("/codes")
def codes() -> str:
    is_local = request.host.startswith(("127.", "localhost", "[::1]", "0.0.0.0"))
    address = current_app.config.get("ADDRESS") if is_local else request.host_url
    return render_template("codes.html", codes=site().codes, address=address)


@routes.get("/standings.csv")
def standings() -> Response:
    headers = {"Content-Disposition": "attachment; filename=standings.csv"}
    # With a BOM, or Excel would not read the names as UTF-8.
    return Response("\ufeff" + to_csv(this_round(), g.now), mimetype="text/csv", headers=headers)


@routes.get("/reveal")
def ceremony() -> str:
    """It marks the row that was just revealed, and the one whose turn is next."""
    board = current_board()
    cells = jury.frozen_cells(this_round(), g.now) if board.frozen else []
    ours = [name for name, earlier, _ in cells if not earlier]
    coming = board.place_of(ours[0]) if ours else None
    marked = board.place_of(request.args.get("last", ""))
    return render_template(
        "reveal.html", board=board, marked=marked, coming=coming, to_go=len(ours)
    )


@routes.post("/reveal")
def reveal() -> ResponseReturnValue:
    cell = jury.reveal(site().record, g.now, "all" in request.form)
    return redirect(url_for("jury.ceremony", last=cell and cell[0]), 303)
