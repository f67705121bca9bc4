"""`GET /` and `/rules`: paste a log and see the reply, and browse the built-in rules. Nothing is stored or logged."""

import logging
from collections import Counter
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request
from markupsafe import Markup, escape
from werkzeug.exceptions import HTTPException, InternalServerError, TooManyRequests

from bot import __version__
from bot.logs import describe_bug
from bot.render.reply_html import reply_html
from bot.report.runtimes import display_name
from bot.service.scan.preview import knowledge, preview, search_rules
from bot.text.links import source_link
from bot.text.quoting import shorten
from bot.web.limits import Limit

MAX_LOG_BYTES = 128 * 1024  # about twice what an issue can hold
MAX_QUERY_CHARACTERS = 300
PASTES_PER_MINUTE = 30
VIEWS_PER_MINUTE = 300
EXAMPLES = {"android": "an Android tombstone", "python": "a Python traceback", "gdb": "a GDB backtrace"}

_MAX_FORM_BYTES = 6 * MAX_LOG_BYTES + 1024  # a form sends a line break as %0D%0A
_PLAIN_WORDS = {"a", "an", "the", "no", "one", "two", "this", "not", "more", "less", "another", "several"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

log = logging.getLogger(__name__)


def page_routes() -> Blueprint:
    routes = Blueprint("pages", __name__)
    # Together they hold at most five of a process's threads. The rest are the webhook's.
    pastes = Limit(at_once=2, per_minute=PASTES_PER_MINUTE)
    views = Limit(at_once=3, per_minute=VIEWS_PER_MINUTE)

    @routes.get("/")
    def home() -> str:
        with (pastes if "example" in request.args else views).admit():
            return _home(_example(request.args["example"]) if "example" in request.args else None)

    @routes.post("/")
    def paste() -> tuple[str, dict[str, str]]:
        with pastes.admit():  # before the body is read: a slow upload holds a thread too
            return _home(_pasted_log()), {"Cache-Control": "no-store"}

    @routes.get("/rules")
    def rules() -> str:
        with views.admit():
            return _rules(request.args.get("q", "")[:MAX_QUERY_CHARACTERS].strip(), request.args.get("runtime", ""))

    @routes.get("/rules/<rule_id>")
    def rule(rule_id: str) -> str:
        with views.admit():
            return render_template("pages/rule.html", rule=knowledge().rules.get(rule_id) or abort(404))

    for each in (reply_html, shorten, display_name, source_link, with_code, as_heading, breakable, path_tail):
        routes.add_app_template_filter(each)
    routes.context_processor(lambda: {"version": __version__, "max_kilobytes": MAX_LOG_BYTES // 1024})
    routes.register_error_handler(Exception, _problem)
    routes.after_request(_with_headers)
    return routes


def with_code(text: str) -> Markup:
    """For titles, whose only Markdown is code spans."""
    parts = text.split("`")
    return Markup().join(Markup("<code>{}</code>").format(p) if i % 2 else escape(p) for i, p in enumerate(parts))


def as_heading(title: str) -> str:
    """A title is written to end a sentence. Only plain words get a capital: `coremltools` is a name."""
    return title[0].upper() + title[1:] if title.partition(" ")[0] in _PLAIN_WORDS else title


def breakable(symbol: str) -> Markup:
    return Markup("::<wbr>").join(symbol.split("::"))


def path_tail(path: str) -> str:
    parts = path.replace("\\", "/").split("/")
    return path if len(parts) <= 3 else "/".join(["…", *parts[-2:]])


def _home(text: str | None) -> str:
    result = preview(text) if text and text.strip() else None
    count = len(knowledge().rules)
    return render_template("pages/home.html", log=text, result=result, examples=EXAMPLES, rule_count=count)


def _example(name: str) -> str:
    if name in EXAMPLES:
        return (Path(__file__).with_name("examples") / f"{name}.txt").read_text(encoding="utf-8")
    return (knowledge().rules.get(name) or abort(404)).examples[0]


def _pasted_log() -> str:
    if request.mimetype != "application/x-www-form-urlencoded":
        abort(415)  # the parser of other forms puts uploads on disk
    request.max_content_length = request.max_form_memory_size = _MAX_FORM_BYTES
    text = request.form.get("log", "").replace("\r\n", "\n")
    if len(text.encode()) > MAX_LOG_BYTES:
        abort(413)
    return text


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


def _problem(error: Exception) -> tuple[str, int, dict[str, str]]:
    if not isinstance(error, HTTPException):
        log.error("a page failed: %s", describe_bug(error))
        error = InternalServerError()
    wait = error.retry_after if isinstance(error, TooManyRequests) else None
    page = render_template("pages/problem.html", error=error, wait=wait)
    return page, error.code or 500, {"Retry-After": str(wait)} if wait else {}


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
