from collections import Counter
from datetime import date, timedelta

import pytest

from bot.render.scan_chart import MAX_BARS, chart
from bot.service.scan.summary import AnswerKind

LAST = date(2025, 6, 4)


@pytest.mark.parametrize(
    ("days", "unit", "name"),
    [(1, "week", "2 Jun 25"), (800, "month", "Jun 2025"), (3000, "quarter", "Q2 2025"), (9000, "year", "2025")],
)
def test_the_finest_unit_that_fits_holds_every_report(days, unit, name):
    drawn = chart({LAST - timedelta(days=days): Counter({AnswerKind.LINK: 2}), LAST: Counter({AnswerKind.CAUSE: 131})})
    assert (drawn.unit, drawn.bars[-1].name, drawn.top) == (unit, name, 140)
    assert sum(bar.counts.total() for bar in drawn.bars) == 133


def test_a_placeholder_date_does_not_stretch_the_chart():
    assert len(chart({date.min: Counter({AnswerKind.LINK: 1}), LAST: Counter({AnswerKind.LINK: 1})}).bars) == MAX_BARS
