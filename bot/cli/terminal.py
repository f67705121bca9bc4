"""Text for people at a terminal. Colour follows NO_COLOR, and is dropped when the output is not a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from bot.report.markers import without_marker
from bot.service.scan.analyst import Analysis
from bot.text.quoting import shorten


def styled(text: str, **style: Any) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, **style)


def one_line(text: str, limit: int) -> str:
    """Issue text, without the control characters that could drive the terminal."""
    return shorten(" ".join(text.split()), limit)


def headline(crash: dict[str, Any], limit: int) -> str:
    return one_line(": ".join(filter(None, [crash["type"], crash["message"]])) or crash["culprit"] or "a stack", limit)


def describe(analysis: Analysis) -> Iterator[str]:
    facts = analysis.facts
    if not facts["crashes"]:
        yield "No crash found. The bot would add no label and no comment."
        return
    matches = {match["crash"]: match for match in facts["matches"]}
    for index, crash in enumerate(facts["crashes"]):
        whose = "" if crash["by_reporter"] else " (not the reporter's)"
        yield styled(f"{'Other' if index else 'Primary'} crash{whose}: ", bold=True) + headline(crash, 200)
        rule = f"{matches[index]['id']} ({matches[index]['certainty']})" if index in matches else "none matches"
        rows = {
            "format": crash["format"],
            "culprit": crash["culprit"],
            "fingerprint": crash["fingerprint"],
            "rule": rule,
            "held back": analysis.reply.held_back.get(index),
        }
        yield from (f"  {name:<12}{one_line(value, 160)}" for name, value in rows.items() if value)
    yield ""
    if facts["versions"]:
        yield styled("Versions: ", bold=True) + ", ".join(f"{name} {each}" for name, each in facts["versions"].items())
    yield styled("Labels: ", bold=True) + (", ".join(analysis.labels) or "none")
    yield styled("Reply:", bold=True) + (
        f"\n\n{without_marker(analysis.reply.body())}" if analysis.reply else " none; the bot would stay silent."
    )


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float | None, str], None]]:
    """On standard error, and only at a terminal. Update it with the share that is done, if known, and a note."""
    if not sys.stderr.isatty():
        yield lambda share, note: None
        return
    from rich import progress
    from rich.console import Console

    columns = ("{task.description}", progress.BarColumn(), "{task.fields[note]}", progress.TimeElapsedColumn())
    # Results that go to a file or a pipe must not be drawn above the bar.
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty())
    with bar:
        task = bar.add_task(description, total=None, note="")
        yield lambda share, note: bar.update(task, total=1.0 if share else None, completed=share, note=note)
