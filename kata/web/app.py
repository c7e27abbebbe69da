"""Put the routes together, and what holds for all of them: headers, forms and errors."""

import hmac
import secrets
import time
from collections.abc import Callable

from flask import Flask, Response, abort, g, jsonify, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from kata.base.errors import KataError
from kata.base.stderr import warn
from kata.contest import queue, score
from kata.contest.record import Record
from kata.contest.roster import Codes
from kata.web import api, board, jury, pages, problems
from kata.web.site import Site, as_servers_fault, refusal_status, site, visitor_with
from kata.web.text import VERDICT_NAMES, clock, highlighted, language_name, sendable

LARGEST_REQUEST = 6 * queue.LARGEST_SOURCE + 4096  # JSON may take six bytes for one
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
STOCK_WORDS = {
    404: "There is no such page.",
    413: f"That is too large: a source may have {queue.LARGEST_SOURCE // 1024} KiB.",
    500: "The server failed. Please tell the jury.",
}


def create_app(record: Record, codes: Codes, arrived: Callable[[], None]) -> Flask:
    app = Flask(__name__)
    app.extensions["site"] = Site(record, codes, arrived)
    app.config.update(
        SECRET_KEY=codes.derive("cookies", 32),
        # Browsers share cookies between ports, so each round's has a name of its own.
        SESSION_COOKIE_NAME=f"kata-{codes.derive('cookie name', 4)}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "finalize": sendable}
    app.jinja_env.filters.update(clock=clock, highlighted=highlighted)
    app.jinja_env.globals.update(score=score, queue=queue, token=token, is_refresh=is_refresh)
    app.jinja_env.globals.update(names=VERDICT_NAMES, language_name=language_name)
    for module in (api, pages, problems, board, jury):
        app.register_blueprint(module.routes)
    app.before_request(look_at_request)
    app.after_request(add_headers)
    app.register_error_handler(HTTPException, show_refusal)
    app.register_error_handler(KataError, show_mistake)
    app.register_error_handler(OSError, show_fault)
    return app


def is_api() -> bool:
    return request.path.startswith("/api/")


def is_refresh() -> bool:
    """live.js is asking, and will use only the page's live parts."""
    return "X-Refresh" in request.headers


def token() -> str:
    """Every form carries it, and no other site can learn it."""
    return str(session.get("token") or session.setdefault("token", secrets.token_urlsafe(24)))


def look_at_request() -> None:
    if request.endpoint == "static":
        return
    g.now = time.time()
    with as_servers_fault():
        g.contest = site().record.read()
    if is_api():  # never by the cookie, which a browser would add for any site
        scheme, _, code = request.headers.get("Authorization", "").partition(" ")
        g.visitor = visitor_with(code if scheme.lower() == "bearer" else "")
        return
    g.visitor = visitor_with(session.get("code", ""))
    if request.method == "POST":
        sent = request.form.get("token", "").encode(errors="replace")
        if not hmac.compare_digest(sent, token().encode()):
            abort(403, "That form is out of date, or comes from another site. Reload the page.")


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def answer(status: int, words: str) -> ResponseReturnValue:
    if is_api():
        wanted = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}
        return jsonify(error=words), status, wanted.get(status, {})
    return render_template("error.html", status=status, words=words), status


def show_refusal(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    return answer(status, STOCK_WORDS.get(status) or error.description or "")


def show_mistake(error: KataError) -> ResponseReturnValue:
    return answer(refusal_status(error), str(error))


def show_fault(error: OSError) -> ResponseReturnValue:
    """The cause may name the round's files, so only the terminal shows it."""
    warn(f"{request.path}: {error}")
    return answer(503, "The server cannot use its record, so nothing was stored. Tell the jury.")
