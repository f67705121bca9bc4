"""The one comment that answers a comment's commands."""

from collections.abc import Sequence

from bot.report.markers import Marker

MAX_ANSWER_CHARACTERS = 60_000  # GitHub takes 65,536


def answer_body(command_id: int, answers: Sequence[str], asked: str = "") -> str:
    kept, size = [], 0
    for answer in answers:
        size += len(answer)
        # Whole answers only: a cut could leave a fence open.
        kept.append(answer if size < MAX_ANSWER_CHARACTERS else "One answer is too long to post.")
    return f"{Marker('answer', {'command': str(command_id), 'asked': asked})}\n" + "\n\n---\n\n".join(kept)
