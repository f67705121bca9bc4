"""Text for people at a terminal. Colour follows NO_COLOR, and is dropped when the output is not a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from bot.diagnose.matching.conditions import frame_name
from bot.report.headline import error_line
from bot.report.markers import without_marker
from bot.service.scan.analysis import Analysis
from bot.text.quoting import shorten


def styled(text: str, **style: Any) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, **style)


def one_line(text: str, limit: int) -> str:
    """Issue text, without the control characters that could drive the terminal."""
    return shorten(" ".join(text.split()), limit)


def describe(analysis: Analysis) -> Iterator[str]:
    if not (analysis.crashes or analysis.matches):
        yield "No crash found. The bot would add no label and no comment."
        return
    for index, crash in enumerate(analysis.crashes):
        whose = "" if crash.by_reporter else " (not the reporter's)"
        yield styled(f"{'Other' if index else 'Primary'} crash{whose}: ", bold=True) + error_line(crash)
        match, origin = analysis.match_of(index), None if index else analysis.provenance.origin
        rows = {
            "format": crash.format,
            "culprit": crash.culprit and frame_name(crash.culprit),
            "location": crash.location and f"{crash.location.file}:{crash.location.line}",
            "origin": origin and f"{origin.path}:{origin.line} at {origin.commit[:10]}",
            "owners": origin and " ".join(analysis.provenance.owners),
            "fingerprint": crash.fingerprint,
            "rule": f"{match.id} ({match.certainty})" if match else "none matches",
            "held back": analysis.reply.held_back.get(index),
        }
        yield from (f"  {name:<12}{one_line(value, 160)}" for name, value in rows.items() if value)
    yield ""
    facts = {name: each if isinstance(each, str) else "+".join(each) for name, each in analysis.environment.items()}
    for heading, values in (("Versions", analysis.versions), ("Environment", facts)):
        if values:
            yield styled(f"{heading}: ", bold=True) + ", ".join(f"{name} {each}" for name, each in values.items())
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
