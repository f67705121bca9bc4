"""Whether a pull request or a commit that somebody names has changed the repository."""

from bot.github.errors import GoneError, RefusedError
from bot.github.repository import Repository

_NO_SUCH_COMMIT = 422


def is_merged(repo: Repository, number: int) -> bool | None:
    """None for what is no pull request. It is read as an issue, which needs no further permission."""
    try:
        data = repo.transport.get(f"{repo.path}/issues/{number}")
    except GoneError:
        return None
    pull = data.get("pull_request")
    return None if pull is None else bool(pull.get("merged_at", data.get("state") == "closed"))


def lacks_commit(repo: Repository, sha: str) -> bool:
    """Only where GitHub says so."""
    try:
        repo.transport.get(f"{repo.path}/commits/{sha}", per_page=1)
    except RefusedError as error:
        return error.status == _NO_SUCH_COMMIT
    return False
