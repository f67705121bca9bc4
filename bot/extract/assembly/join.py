"""Joins the scattered pieces of one failure: a chain of exceptions, a burst of error lines, an error and its stack."""

from dataclasses import dataclass

from bot.extract.assembly.joints import JOINTS, Neighbours
from bot.extract.assembly.ranking import Rank, rank
from bot.extract.formats.base import Finding
from bot.extract.logs.log import Log


@dataclass(slots=True)
class Failure:
    finding: Finding  # all that the pieces say
    rank: Rank
    pieces: list[Finding]

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return self.pieces[-1].end


def join(findings: list[Finding], log: Log) -> list[Failure]:
    failures: list[Failure] = []
    for finding in findings:
        last = failures[-1] if failures else None
        if last and (joined := _joined(Neighbours(last.finding, finding, log, last.end))):
            last.finding, last.rank = joined, rank(joined)
            last.pieces.append(finding)
        else:
            failures.append(Failure(finding, rank(finding), [finding]))
    return failures


def _joined(pair: Neighbours) -> Finding | None:
    return next((joint.join(pair) for joint in JOINTS if joint.fits(pair)), None)
