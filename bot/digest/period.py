"""The stretch of time that a digest covers, and the week that it counts as."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import get_args

from bot.report.markers import Marker, read_marker
from bot.triage.config import Weekday

WEEK = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Period:
    start: datetime
    end: datetime  # not included

    @classmethod
    def before(cls, end: datetime, length: timedelta = WEEK) -> "Period":
        return cls(end - length, end)

    def __contains__(self, moment: datetime) -> bool:
        return self.start <= moment < self.end

    def back(self, periods: int) -> "Period":
        shift = (self.end - self.start) * periods
        return Period(self.start - shift, self.end - shift)

    @property
    def last_day(self) -> date:
        return (self.end - timedelta(microseconds=1)).date()

    def __str__(self) -> str:
        first, last = self.start.date(), self.last_day
        ending = f"{last.day} {last:%B %Y}"
        if first == last:
            return ending
        if (first.year, first.month) == (last.year, last.month):
            return f"{first.day}–{ending}"
        return f"{first.day} {first:%B}{'' if first.year == last.year else f' {first.year}'} – {ending}"


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def week_of(moment: datetime, digest_day: Weekday) -> date:
    """The latest digest day, which names the week: all digests that end in one week are the same digest."""
    today = moment.astimezone(UTC).date()
    return today - timedelta(days=(today.weekday() - get_args(Weekday).index(digest_day)) % 7)


def week_marker(week: date) -> Marker:
    return Marker("digest", {"week": week.isoformat()})


def marked_week(body: str) -> date | None:
    marker = read_marker(body)
    try:
        return date.fromisoformat(marker.fields.get("week", "")) if marker and marker.kind == "digest" else None
    except ValueError:
        return None
