"""A contestant's pages: signing in, the overview, submitting, and each submission."""

from flask import (
    Blueprint,
    abort,
    g,
    redirect,
    render_template,
    request,
    send_file,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from kata.base.errors import KataError
from kata.base.textfile import encode
from kata.contest.model import Submission
from kata.contest.record import source_file
from kata.contest.score import effort
from kata.report.contest import failing_test
from kata.web.site import (
    as_servers_fault,
    may_review,
    open_submission,
    refusal_status,
    signed_in,
    site,
    take_submission,
    this_round,
    visitor_with,
)
from kata.web.text import source_text

routes = Blueprint("pages", __name__)
LISTED = 200  # submissions on one page


def own_submissions(problem: str | None = None) -> list[Submission]:
    """The newest first. The jury's are everyone's."""
    visitor = signed_in()
    return [
        each
        for each in reversed(this_round().submissions)
        if (visitor.is_jury or each.name == visitor.name) and problem in (None, each.problem)
    ]


@routes.get("/")
def home() -> ResponseReturnValue:
    if not g.visitor:
        return render_template("sign_in.html")
    if g.visitor.is_jury:
        return redirect(url_for("jury.desk"))
    contest, own = this_round(), own_submissions()
    in_time = [each for each in reversed(own) if not contest.is_late(each)]
    efforts = [effort(task, in_time) for task in contest.problems]
    return render_template("home.html", efforts=efforts, submissions=own)


@routes.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    if not visitor_with(code := request.form.get("code", "")[:100]):
        return render_template("sign_in.html", mistake="Nobody has that code."), 401
    session.clear()
    session["code"], session.permanent = code, True
    return redirect(url_for("pages.home"), 303)


@routes.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    session.clear()
    return redirect(url_for("pages.home"), 303)


@routes.post("/submit")
def submit() -> ResponseReturnValue:
    signed_in()
    form, file = request.form, request.files.get("file")
    problem, pasted = form.get("problem", ""), form.get("source", "").replace("\r\n", "\n")
    try:
        if bool(file) == bool(pasted.strip()):
            raise KataError("expected either a file or pasted code" + ", not both" * bool(file))
        if file:
            id = take_submission(problem, file.filename or "", file.read())
        else:
            id = take_submission(problem, f"solution{form.get('language', '')}", encode(pasted))
            session["language"] = form["language"]
    except KataError as error:  # the form again, so that what was pasted is not lost
        return render_template("again.html", mistake=f"Not sent: {error}."), refusal_status(error)
    return redirect(url_for("pages.submission", id=id), 303)


@routes.get("/submissions")
def submissions() -> str:
    page, asked = max(request.args.get("page", 1, int), 1), request.args.get("name")
    found = [s for s in own_submissions(request.args.get("problem")) if asked in (None, s.name)]
    shown, has_more = found[(page - 1) * LISTED : page * LISTED], len(found) > page * LISTED
    older = url_for(".submissions", page=page + 1, name=asked, problem=request.args.get("problem"))
    return render_template("submissions.html", submissions=shown, older=has_more and older)


@routes.get("/submissions/<id>")
def submission(id: str) -> str:
    found = open_submission(id)
    source = source_text(source_file(site().record.folder, found))
    return render_template("submission.html", sent=found, source=source, review=may_review())


@routes.get("/submissions/<id>/source")
def source(id: str) -> ResponseReturnValue:
    file = source_file(site().record.folder, open_submission(id))
    return send_file(
        file.absolute(), "text/plain", as_attachment=True, download_name="_".join(file.name.split())
    )


@routes.get("/submissions/<id>/input")
def failing_input(id: str) -> ResponseReturnValue:
    found = open_submission(id)
    if not may_review():
        abort(403, "The failing input is shown once the round is over.")
    with as_servers_fault():
        input, _ = failing_test(site().record.folder, found) or abort(404)
    return send_file(input.absolute(), "text/plain", as_attachment=True, download_name="failing.in")
