"""`GET /` and `/rules`: paste a log and see the reply, and browse the built-in rules. Nothing is stored or logged."""

import logging
from collections import Counter
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge, TooManyRequests

from bot import __version__
from bot.logs import describe_bug
from bot.render.reply_html import reply_html
from bot.report.runtimes import display_name
from bot.service.scan.preview import Preview, preview
from bot.service.scan.rule_search import MAX_QUERY, knowledge, search_rules
from bot.text.links import source_link
from bot.text.quoting import shorten
from bot.web.limits import Limit
from bot.web.wording import breakable, heading, path_tail, step_html, with_code

MAX_LOG_BYTES = 128 * 1024  # about twice what an issue can hold
MAX_FORM_BYTES = 2 * 1024 * 1024  # a log past the limit is still read, to be handed back
PASTES_PER_MINUTE = 30
VIEWS_PER_MINUTE = 300
EXAMPLES = {"android": "an Android tombstone", "python": "a Python traceback", "gdb": "a GDB backtrace"}

Page = tuple[str, int, dict[str, str]]

_MAX_FIELDS = 1000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "private, no-cache",  # with `no-store`, Back from a result's link would end in an error
}

log = logging.getLogger(__name__)


def page_routes() -> Blueprint:
    routes = Blueprint("pages", __name__)
    # Together they hold at most six of a process's threads. The rest are the webhook's.
    pastes = Limit(at_once=2, per_minute=PASTES_PER_MINUTE)
    returns = Limit(at_once=1, per_minute=PASTES_PER_MINUTE)
    views = Limit(at_once=3, per_minute=VIEWS_PER_MINUTE)

    @routes.get("/")
    def home() -> Page:
        with (pastes if "example" in request.args else views).admit():
            return _analysed(_example(request.args["example"])) if "example" in request.args else _home(None)

    @routes.post("/")
    def paste() -> Page:
        try:
            with pastes.admit():  # before the body is read: a slow upload holds a thread too
                return _analysed(_pasted_log())
        except TooManyRequests as busy:
            with returns.admit():
                return _home(_pasted_log(), error=busy)

    @routes.get("/rules/")
    @routes.get("/rules")
    def rules() -> str:
        with views.admit():
            return _rules(request.args.get("q", "")[:MAX_QUERY].strip(), request.args.get("runtime", ""))

    @routes.get("/rules/<path:rule_id>")
    def rule(rule_id: str) -> str:
        with views.admit():
            return render_template("pages/rule.html", rule=knowledge().rules.get(rule_id.rstrip("/")) or abort(404))

    for each in (reply_html, shorten, display_name, source_link, with_code, heading, step_html, breakable, path_tail):
        routes.add_app_template_filter(each)
    routes.context_processor(
        lambda: {"version": __version__, "max_kilobytes": MAX_LOG_BYTES // 1024, "max_query": MAX_QUERY}
    )
    routes.register_error_handler(Exception, _problem)
    routes.after_request(_with_headers)
    return routes


def _analysed(text: str) -> Page:
    """Whatever goes wrong, the page has the text in its box."""
    data = text.encode()
    too_long = RequestEntityTooLarge() if len(data) > MAX_LOG_BYTES else None
    try:
        return _home(text, preview(_both_ends(data) if too_long else text) if text.strip() else None, too_long)
    except Exception as bug:
        return _home(text, error=_logged(bug))


def _both_ends(data: bytes) -> str:
    """A log starts with the versions and the command, and ends with the crash."""
    start = MAX_LOG_BYTES // 4
    return (data[:start] + b"\n" + data[start - MAX_LOG_BYTES :]).decode(errors="ignore")


def _home(text: str | None, result: Preview | None = None, error: HTTPException | None = None) -> Page:
    count = len(knowledge().rules)
    return _page("pages/home.html", error, log=text, result=result, examples=EXAMPLES, rule_count=count)


def _example(name: str) -> str:
    if name in EXAMPLES:
        return (Path(__file__).with_name("examples") / f"{name}.txt").read_text(encoding="utf-8")
    return (knowledge().rules.get(name) or abort(404)).examples[0]


def _pasted_log() -> str:
    if request.mimetype != "application/x-www-form-urlencoded":
        abort(415)  # the parser of other forms puts uploads on disk
    request.max_content_length = request.max_form_memory_size = MAX_FORM_BYTES
    if request.get_data().count(b"&") > _MAX_FIELDS:
        abort(415)  # a million empty fields take a second to parse
    return request.form.get("log", "").replace("\r\n", "\n")


def _rules(query: str, runtime: str) -> str:
    found = search_rules(query)
    counts = Counter(rule.runtime for rule in found)
    return render_template(
        "pages/rules.html",
        query=query,
        runtime=runtime,
        rules=[rule for rule in found if runtime in ("", rule.runtime)],
        runtimes=sorted(counts.items(), key=lambda each: display_name(each[0]).casefold()),
        total=len(found),
    )


def _problem(error: Exception) -> Page:
    return _page("pages/problem.html", error if isinstance(error, HTTPException) else _logged(error))


def _logged(bug: Exception) -> HTTPException:
    log.error("a page failed: %s", describe_bug(bug))
    return InternalServerError()


def _page(template: str, error: HTTPException | None, **values: object) -> Page:
    wait = error.retry_after if isinstance(error, TooManyRequests) else None
    page = render_template(template, error=error, wait=wait, **values)
    return page, (error.code or 500) if error else 200, {"Retry-After": str(wait)} if wait else {}


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
