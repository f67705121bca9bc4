"""A broken config silences the bot, so it says that once, in an issue of its own."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from bot.diagnose.rules.documents import Problem
from bot.github.digests import change_issue, issues_by, open_own_issue
from bot.github.errors import GoneError
from bot.report.decisions import tag
from bot.report.markers import Marker, read_marker
from bot.report.thread import Issue
from bot.service.workspace import Workspace
from bot.store.digest_lock import digest_lock
from bot.text.decode import decode_text
from bot.text.pattern import Pattern
from bot.text.quoting import quote
from bot.triage.config import RULES_PATH, Mode

TITLE = "dejacrash is paused: its config cannot be read"
MAX_PROBLEMS = 10
_SOUND, _MENDED = "", "mended"
_SAYS_DRY_RUN = Pattern(r"""(?im)^[^#\n]*\bmode["']?\s*[:=]\s*["']?dry[-_ ]?run""")

log = logging.getLogger(__name__)


def report_broken_config(space: Workspace) -> str | None:
    """Opens, edits or closes that issue, and says what it did. While nothing changes, it reads only the config."""
    if space.repo.reason_to_skip:
        return None
    done = _report(space) if space.custom.config_is_broken else _withdraw(space)
    if done:
        log.warning("%s", done)
    return done


def _report(space: Workspace) -> str | None:
    problems = [each for each in space.custom.problems if not each.file.startswith(f"{RULES_PATH}/")]
    fault = tag("\n".join(each.fault for each in problems))  # the same fault on another line is no news
    body = _body(fault, problems)
    if space.state.config_fault == tag(body):
        return None
    if _SAYS_DRY_RUN.search(decode_text(space.repo.file(problems[0].file) or b"")):
        return f"The config is broken, but seems to ask for a dry run, so no issue says so: {problems[0]}"
    with digest_lock(space.engine, space.repo.id):
        notices = _notices(space, "all")
        issue = next((each for each, _ in notices if each.state == "open"), None)
        if issue and issue.body.split() != body.split():
            change_issue(space.repo, issue, body=body)
        elif not issue and all(named != fault for _, named in notices):  # or else a person has closed it
            issue = open_own_issue(space.repo, space.login, TITLE, body, lambda: _open_notice(space))
    space.note(config_fault=tag(body))
    return f"The config is broken, and issue {issue.number} says so: {problems[0]}" if issue else None


def _withdraw(space: Workspace) -> str | None:
    if space.state.config_fault == _SOUND or space.custom.config.mode is Mode.DRY_RUN:
        return None
    stale = [issue for issue, fault in _notices(space, "open") if fault != _MENDED]
    for issue in stale:
        # The marker tells our closing from a person's, so that the fault is reported again if it returns.
        body = f"{_marker(_MENDED)}\n**The config is mended, and the bot is at work again.**"
        with suppress(GoneError):
            change_issue(space.repo, issue, body=body, state="closed")
    space.note(config_fault=_SOUND)
    return f"The config is mended, so issue {stale[0].number} is closed." if stale else None


def _notices(space: Workspace, state: str) -> list[tuple[Issue, str]]:
    """Each with its fault. Found by author and marker, since the database can be lost."""
    marked = ((each, read_marker(each.body)) for each in issues_by(space.repo, space.login, state=state))
    return [(each, fault) for each, marker in marked if marker for fault in marker.values("config")]


def _open_notice(space: Workspace) -> Issue | None:
    return next((issue for issue, _ in _notices(space, "open")), None)


def _marker(fault: str) -> Marker:
    return Marker("digest", {"config": fault})  # the kind that no release triages or indexes


def _body(fault: str, problems: Sequence[Problem]) -> str:
    more = [f"and {len(problems) - MAX_PROBLEMS:,} more"] if len(problems) > MAX_PROBLEMS else []
    listed = "\n".join([*map(str, problems[:MAX_PROBLEMS]), *more])
    parts = (
        "**Until the config is mended, the bot labels and answers nothing unasked, and posts no digest.**",
        quote(listed, block=True, limit=400),
        "This issue closes once the config on the default branch can be read. "
        "If you close it sooner, it is not opened again for this fault.",
    )
    return f"{_marker(fault)}\n" + "\n\n".join(parts)
