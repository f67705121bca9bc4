"""How much a piece of a crash says about the failure."""

from enum import IntEnum

from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.message import is_signal_only, is_wrapper, says


class Rank(IntEnum):
    ROOT = 0
    SURVIVED = 1  # a known error after which the program went on, to fail of something else
    MENTIONED = 2
    LOGGED = 3
    WRAPPER = 4
    CUT_SHORT = 5  # a traceback that ends before its exception
    BARE_SIGNAL = 6
    AFTERMATH = 7


def rank(finding: Finding) -> Rank:
    if finding.weight is Weight.INCIDENTAL or says("aftermath", finding.type, finding.message):
        return Rank.AFTERMATH
    if is_wrapper(finding.type, finding.message):
        return Rank.WRAPPER
    if not finding.frames and (not finding.message or is_signal_only(finding.type, finding.message)):
        return Rank.BARE_SIGNAL
    if finding.format == "python" and not finding.type:
        return Rank.CUT_SHORT
    return {Weight.MENTIONED: Rank.MENTIONED, Weight.LOGGED: Rank.LOGGED}.get(finding.weight, Rank.ROOT)
