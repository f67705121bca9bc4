"""The one-time page that sends a person to GitHub with the App's manifest, and receives them back."""

import json
import secrets
import threading
from dataclasses import dataclass, field, replace
from pathlib import Path

from flask import Flask, Response, make_response, render_template, request
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from bot.github import manifest
from bot.github.errors import GitHubError, RefusedError
from bot.service.install.registration import env_text, save_privately
from bot.settings import Settings

HOST = "127.0.0.1"


@dataclass(frozen=True, slots=True)
class Result:
    slug: str
    saved_to: Path | None  # None when no file could be written
    install_url: str
    settings_url: str
    made_secret: bool  # GitHub gave none, and has yet to be told ours
    unsaved: str = field(default="", repr=False)


@dataclass
class Setup:
    settings: Settings
    env_file: Path
    name: str
    organisation: str | None
    webhook_url: str | None
    result: Result | None = None
    was_shown: bool = False  # from then on, the person may have confirmed the App on GitHub
    was_made: bool = False  # GitHub has sent the person back, so the App exists
    finished: threading.Event = field(default_factory=threading.Event)
    redeeming: threading.Lock = field(default_factory=threading.Lock)
    _state: str = field(default_factory=lambda: secrets.token_urlsafe(32), repr=False)
    _port: int = 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self._port}/"

    @property
    def leftover(self) -> str:
        """What is on GitHub while no credentials are saved."""
        if not self.was_shown:
            return ""
        apps = manifest.apps_page(self.settings.server_url, self.organisation)
        opening = "The App exists on GitHub" if self.was_made else "If you confirmed the App on GitHub, it exists there"
        return (
            f"{opening}, but its credentials were not saved. At {apps}, either delete it and run setup again, or give "
            "it a new private key and webhook secret, and put them into .env with its id."
        )

    def listen(self, descriptor: int) -> BaseWSGIServer:
        app = Flask(__name__)
        app.before_request(self._check_host)
        app.add_url_rule("/", view_func=self._start)
        app.add_url_rule("/callback", view_func=self._finish)
        server = make_server(HOST, 0, app, threaded=True, request_handler=_SilentHandler, fd=descriptor)
        self._port = server.port
        return server

    def _check_host(self) -> Response | None:
        """Another site can point its own name at loopback, and would then be allowed to read `state`."""
        if request.headers.get("Host") in (f"{HOST}:{self._port}", f"localhost:{self._port}"):
            return None
        return _problem(400, "This is not the setup page’s address", f"Open {self.url} instead.")

    def _start(self) -> Response:
        self.was_shown = True
        server_url = self.settings.server_url
        homepage = (self.webhook_url or server_url).removesuffix("/webhook")
        return _page(
            "setup/start.html",
            setup=self,
            target=f"{manifest.apps_page(server_url, self.organisation)}/new?state={self._state}",
            manifest=json.dumps(manifest.manifest(self.name, homepage, self.webhook_url, f"{self.url}callback")),
        )

    def _finish(self) -> Response:
        code = request.args.get("code")
        if not secrets.compare_digest(request.args.get("state", "").encode(), self._state.encode()) or not code:
            text = "Its state or its code is wrong or missing. If an earlier setup led here, its App exists on GitHub."
            return _problem(400, "This link is not from this setup", text)
        self.was_made = True
        with self.redeeming:
            try:
                self.result = self.result or self._save(manifest.redeem(self.settings.api_url, code))
            except RefusedError as error:
                text = f"GitHub answered {error.status}. A code works once, and for an hour."
                return _problem(400, "GitHub did not accept the code", text, self.leftover)
            except GitHubError as error:
                return _problem(
                    502, "GitHub did not answer", f"Reload this page within the hour. {error}.", self.leftover
                )
        response = _page("setup/done.html", setup=self, result=self.result)
        response.call_on_close(self.finished.set)
        return response

    def _save(self, app: manifest.Registration) -> Result:
        server_url = self.settings.server_url
        text = env_text(replace(app, webhook_secret=app.webhook_secret or secrets.token_hex(20)), self.settings)
        settings_url = f"{manifest.apps_page(server_url, self.organisation)}/{app.slug}"
        result = Result(app.slug, None, f"{settings_url}/installations", settings_url, not app.webhook_secret)
        try:
            return replace(result, saved_to=save_privately(text, self.env_file))
        except OSError:
            return replace(result, unsaved=text)


class _SilentHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """A request's line holds the code."""


def _problem(status: int, title: str, text: str, leftover: str = "") -> Response:
    return make_response(_page("setup/problem.html", title=title, text=text, leftover=leftover), status)


def _page(template: str, **values: object) -> Response:
    nonce = secrets.token_urlsafe(16)  # the style is inline, since the server ends as its last page is sent
    style = (Path(__file__).with_name("static") / "style.css").read_text(encoding="utf-8")
    response = make_response(render_template(template, nonce=nonce, style=style, **values))
    # No `form-action`: browsers apply it to redirects too, and GitHub may send a person on to single sign-on.
    response.headers["Content-Security-Policy"] = (
        f"default-src 'none'; style-src 'nonce-{nonce}'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    )
    response.headers["Cache-Control"] = "no-store"
    return response
