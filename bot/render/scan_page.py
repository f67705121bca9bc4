"""The scan's report as one self-contained web page."""

from typing import IO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.render.reply_html import reply_html
from bot.render.scan_chart import chart
from bot.service.scan.analysis import Analysis
from bot.service.scan.summary import TOP, Answer, ScanReport, answer_to, share, subject_line
from bot.text.quoting import shorten


class ScanPage:
    def __init__(self, spool: IO[str]) -> None:
        """The issues' rows wait in `spool` for the totals that head the page."""
        self._spool = spool
        loader = PackageLoader("bot.render")
        self._templates = Environment(
            loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        self._templates.filters |= {"shorten": shorten, "share": share, "number": "{:,}".format}
        self._row = self._templates.get_template("scan_issue.html")

    def add(self, analysis: Analysis) -> None:
        if answer := answer_to(analysis):
            reply = reply_html(analysis.reply.body()) if analysis.reply else None
            error = subject_line(analysis)
            self._spool.write(self._row.render(analysis=analysis, answer=answer, error=error, reply=reply) + "\n")

    def write(self, page: IO[str], source: str, report: ScanReport) -> None:
        self._spool.seek(0)
        page.writelines(
            self._templates.get_template("scan.html").generate(
                source=source,
                report=report,
                answers=list(Answer),
                rules=report.rules.most_common(TOP),
                chart=chart(report.by_day),
                rows=map(Markup, self._spool),
            )
        )
