"""Compares the App's registration and installations with what the bot needs."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import urlsplit

from bot.github.auth import App
from bot.github.manifest import EVENTS, PERMISSIONS, PLACEHOLDER_WEBHOOK_URL, apps_page, is_out_of_reach
from bot.service.install.checks import Check, Grade

_ESSENTIAL_PERMISSIONS = {"issues": "write", "contents": "read"}  # GitHub grants metadata along with these
_OPTIONAL_EVENTS = {
    "push": "a merged rule answers its issue only at the hourly sweep",
    "repository": "a rename or deletion is noticed only at the hourly sweep",
}


def settings_page(registration: Mapping[str, Any], server_url: str) -> str:
    owner = registration.get("owner") or {}
    organisation = owner.get("login") if owner.get("type") == "Organization" else None
    return f"{apps_page(server_url, organisation)}/{registration['slug']}"


def check_permissions(subject: str, granted: Mapping[str, str] | None, how: str) -> Check:
    if granted is None:
        return Check(Grade.NOT_CHECKED, subject, "could not check: GitHub lists no permissions")
    if lacking := _lacking(_ESSENTIAL_PERMISSIONS, granted):
        return Check(Grade.FAILURE, subject, f"lacks {lacking}", f"Grant {lacking} {how}")
    if lacking := _lacking({name: level for name, level in PERMISSIONS.items() if level == "write"}, granted):
        text = f"lacks {lacking}, so `/triage learn` posts a rule to paste and opens no pull request"
        return Check(Grade.WARNING, subject, text, f"Grant {lacking} {how}")
    return Check(Grade.OK, subject, "may write issues, contents and pull requests")


def check_events(subscribed: list[str] | None, page: str) -> Iterator[Check]:
    if subscribed is None:
        yield Check(Grade.NOT_CHECKED, "events", "could not check: GitHub lists no events")
        return
    missing = [event for event in EVENTS if event not in subscribed]
    for event in missing:
        status = Grade.WARNING if event in _OPTIONAL_EVENTS else Grade.FAILURE
        text = f"not subscribed to {event}, so {_OPTIONAL_EVENTS.get(event, 'answers wait for the hourly sweep')}"
        yield Check(status, "events", text, f"Subscribe to {event} at {page}/permissions")
    if not missing:
        yield Check(Grade.OK, "events", ", ".join(EVENTS))


def check_webhook(app: App, server_url: str, page: str) -> Iterator[Check]:
    """Reads only what is registered: the URL is never contacted."""
    hook = app.describe_webhook()
    url, content_type = hook.get("url") or "", hook.get("content_type") or "form"
    set_url = f"Set the webhook's URL to https://YOUR-HOST/webhook, and tick Active, at {page}"
    if url in ("", PLACEHOLDER_WEBHOOK_URL):
        yield Check(Grade.FAILURE, "webhook", "no URL is registered", set_url)
        return
    parts = urlsplit(url)
    shown = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
    faults = [
        (is_out_of_reach(url, server_url), Grade.FAILURE, f"GitHub cannot reach {shown}", set_url),
        (
            not hook.get("secret"),
            Grade.FAILURE,
            "no secret is registered, so every delivery is refused",
            f"Enter GITHUB_WEBHOOK_SECRET as the webhook's secret at {page}",
        ),
        (
            content_type != "json",
            Grade.WARNING,
            f"deliveries are sent as {content_type}, not as json",
            "Set `content_type` to `json` with PATCH /app/hook/config.",
        ),
        (
            not parts.path.endswith("/webhook"),
            Grade.WARNING,
            f"{shown} does not end in /webhook, which is right only behind a proxy that rewrites it",
            set_url,
        ),
        (
            (parts.scheme != "https" and server_url.startswith("https")) or str(hook.get("insecure_ssl")) == "1",
            Grade.WARNING,
            "deliveries can be read on their way",
            f"Use an https URL, with SSL verification enabled, at {page}",
        ),
    ]
    found = [Check(status, "webhook", text, fix) for holds, status, text, fix in faults if holds]
    yield from found or [Check(Grade.OK, "webhook", f"{shown}, as json (registered; not contacted)")]


def check_installation(installation: Mapping[str, Any], page: str) -> Check:
    subject = f"installation on {(installation.get('account') or {}).get('login') or installation['id']}"
    where = installation.get("html_url") or f"{page}/installations"
    if installation.get("suspended_at"):
        return Check(Grade.FAILURE, subject, "it is suspended", f"Unsuspend it at {where}")
    how = f"to the App, and have the account's owner approve that at {where}"
    return check_permissions(subject, installation.get("permissions"), how)


def _lacking(needed: Mapping[str, str], granted: Mapping[str, str]) -> str:
    names = [name for name, level in needed.items() if granted.get(name) not in (level, "write", "admin")]
    return " and ".join(f"`{name}: {needed[name]}`" for name in names)
