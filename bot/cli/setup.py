"""`dejacrash setup`."""

import re
import signal
import socket
import threading
import webbrowser
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from bot.cli.options import ENV_FILE
from bot.errors import ExplainedError, InputError
from bot.github.manifest import is_out_of_reach
from bot.service.install.registration import check_can_save
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.web.setup import Result

_MAX_NAME = 34  # GitHub's limit
_WEB_URL = re.compile(r"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?(?:/[^\s#]*)?")


@click.command()
@click.option("--webhook-url", metavar="URL", help="Where GitHub will reach `dejacrash serve`. It can be set later.")
@click.option("--org", "organisation", metavar="NAME", help="The organisation that will own the App. By default, you.")
@click.option("--name", help="The App's name, which must be unique on GitHub. GitHub's page lets you change it.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Of the setup page. By default, a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def setup(webhook_url: str | None, organisation: str | None, name: str | None, port: int, no_browser: bool) -> None:
    """Register the GitHub App, and save its credentials to `.env`.

    It serves a one-time page on this machine, which leads to GitHub and back. An existing `.env` is never overwritten.

    \b
    Example:
      dejacrash setup --org acme --webhook-url https://crashes.example.org/webhook
    """
    from bot.web.setup import HOST, Setup

    settings = Settings()
    if (settings.server_url == "https://github.com") != (settings.api_url == "https://api.github.com"):
        raise InputError("set both GITHUB_SERVER_URL and GITHUB_API_URL, or neither")
    if organisation is not None and not re.fullmatch(r"[A-Za-z0-9][\w-]{0,99}", organisation, re.ASCII):
        raise InputError(f"--org must be an organisation's name as it stands in URLs, not {organisation!r}")
    if name is not None and not 0 < len(name.strip()) <= _MAX_NAME:
        raise InputError(f"--name must have 1 to {_MAX_NAME} characters")
    name = name or (f"dejacrash-{organisation}"[:_MAX_NAME] if organisation else "dejacrash")
    flow = Setup(settings, ENV_FILE, name, organisation, webhook_url and _checked_webhook_url(webhook_url, settings))
    check_can_save(ENV_FILE)
    try:
        with socket.create_server((HOST, port)) as listener:
            server = flow.listen(listener.fileno())
    except OSError as error:
        raise ExplainedError(f"cannot listen on {HOST}:{port}: {error.strerror}; choose another --port") from None

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    click.echo(f"Open {flow.url} to register the App. Ctrl-C cancels.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(flow.url,), daemon=True).start()  # some browsers block
    try:
        flow.finished.wait()
    except KeyboardInterrupt:
        flow.redeeming.acquire()  # credentials that are on their way must still be saved
    if flow.result is None:
        raise ExplainedError(f"cancelled. {flow.leftover}" if flow.leftover else "cancelled; nothing was saved")
    _conclude(flow.result, has_webhook=bool(webhook_url))


def _checked_webhook_url(url: str, settings: Settings) -> str:
    if not _WEB_URL.fullmatch(url):
        raise InputError(f"--webhook-url must be a URL such as https://crashes.example.org/webhook, not {url!r}")
    if is_out_of_reach(url, settings.server_url):
        raise InputError(f"GitHub cannot reach {url}: --webhook-url must be public, such as a tunnel's address")
    return url if urlsplit(url).path.strip("/") else f"{url.rstrip('/')}/webhook"


def _conclude(result: "Result", *, has_webhook: bool) -> None:
    if result.saved_to:
        click.echo(f"Registered {result.slug}. Its credentials are in {result.saved_to}, which only you can read.")
    click.echo("Next:")
    if not has_webhook:
        click.echo(f"  - Set the webhook's URL and tick Active: {result.settings_url}")
    if result.made_secret:
        click.echo(f"  - Enter GITHUB_WEBHOOK_SECRET as the webhook's secret: {result.settings_url}")
    click.echo(f"  - Install it on your repositories: {result.install_url}")
    click.echo("  - Run `dejacrash doctor`, then `dejacrash serve`.")
    if result.saved_to is None:
        raise ExplainedError(f"{ENV_FILE} could not be written: copy the credentials from the page in your browser")
    if result.saved_to != ENV_FILE:
        raise ExplainedError(f"{ENV_FILE} has appeared meanwhile and was left alone: merge {result.saved_to} into it")
