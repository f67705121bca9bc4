"""Tells a reply that a person deleted from one that was never posted."""

from bot.triage.facts import Facts
from bot.triage.receipts import HAD_ITS_SAY, is_receipt
from bot.triage.situation import STEERING, Situation


def has_receipt(situation: Situation, facts: Facts) -> bool:
    """Where that cannot be told it has, so that we stay silent."""
    ours = facts.our_reactions()
    if ours is None or is_receipt(ours, HAD_ITS_SAY, login_is_shared=situation.login_is_shared):
        return True
    if HAD_ITS_SAY not in ours:
        return False
    # The first release did not countersign, but it labelled before it reacted.
    events, reacted_at = facts.events(), ours[HAD_ITS_SAY].created_at
    return not (events and reacted_at) or any(at <= reacted_at and situation.is_ours(e) for at, e in events.labels)


def is_remembered(situation: Situation, facts: Facts) -> bool:
    """The index stands in for a receipt that could not be written, but `/triage` may have taken one away."""
    return facts.index_remembers_a_reply and not situation.decisions.whole_thread


def had_its_say(situation: Situation, facts: Facts) -> bool:
    return is_remembered(situation, facts) or has_receipt(situation, facts)


def was_sent_away(situation: Situation, facts: Facts) -> bool:
    """Our reply is gone. So may be the command that caused that, which holds all the same."""
    return not (situation.replies or situation.asked(*STEERING)) and had_its_say(situation, facts)
