"""The scan's report as one self-contained web page."""

from typing import IO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.render.reply_html import reply_html
from bot.render.scan_chart import chart
from bot.render.scan_views import PAGE_SIZE, Views
from bot.service.scan.analysis import Analysis
from bot.service.scan.summary import TOP, ScanReport, answer_to, rules_held_back, rules_told, share, subject_line
from bot.text.quoting import shorten


class ScanPage:
    def __init__(self, spool: IO[str]) -> None:
        """The issues' rows wait in `spool` for the totals that head the page."""
        self._spool, self._views = spool, Views()
        loader = PackageLoader("bot.render")
        self._templates = Environment(
            loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        self._templates.filters |= {"shorten": shorten, "share": share, "number": "{:,}".format}
        self._row = self._templates.get_template("scan_issue.html")

    def add(self, analysis: Analysis) -> None:
        if answer := answer_to(analysis):
            repo_url = (analysis.url or "").rpartition("/issues/")[0]
            row = self._row.render(
                analysis=analysis,
                answer=answer,
                pages=self._views.place(analysis, answer),
                error=subject_line(analysis),
                reply=reply_html(analysis.reply.body(), repo_url) if analysis.reply else None,
                rules=[self._views.of_rule(rule) for rule in rules_told(analysis)],
                held_back=rules_held_back(analysis),
            )
            self._spool.write(row + "\n")

    def write(self, page: IO[str], source: str, report: ScanReport) -> None:
        self._spool.seek(0)
        filters = self._views.filters(report.kinds)
        rules = [self._views.of_rule(rule) for rule, _ in report.rules.most_common()]
        groups = [(group, self._views.of_group(group.key)) for group in report.largest_groups]
        page.writelines(
            self._templates.get_template("scan.html").generate(
                source=source,
                report=report,
                answers=report.kinds,
                filters=filters,
                rules=rules,
                groups=groups,
                views=[*filters.values(), *rules, *(view for _, view in groups)],
                learnable=report.recurring.learnable()[:TOP],
                top=TOP,
                page_size=PAGE_SIZE,
                chart=chart(report.by_day),
                rows=map(Markup, self._spool),
            )
        )
