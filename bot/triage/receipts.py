"""Our reactions, which record on GitHub what has been done."""

from collections.abc import Container

HAD_ITS_SAY = "eyes"  # on the issue: with it and no reply, a person has deleted ours or sent us away
CARRIED_OUT, MISTAKEN = "+1", "confused"  # on a command
COUNTERSIGN = "heart"  # every workflow reacts as the same bot, so under that login a receipt is two reactions


def is_receipt(ours: Container[str], *contents: str, login_is_shared: bool) -> bool:
    return any(content in ours for content in contents) and (not login_is_shared or COUNTERSIGN in ours)
