"""When a rule has been turned down so often in a repository that it stops speaking unasked there."""

MIN_REJECTIONS = 3


def is_muted(*, told: int, rejected: int) -> bool:
    """A rule that helps most people is not silenced by the few whom it fails."""
    return rejected >= MIN_REJECTIONS and 2 * rejected >= told
