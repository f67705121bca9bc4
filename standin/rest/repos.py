"""A repository, its installation and its people."""

from flask import Blueprint

from standin.rest.access import NOT_ACCESSIBLE, addressed_repo, caller, login, reach_repo, require_app, require_role
from standin.rest.http import fail, found
from standin.shapes import Json, is_bot, user

routes = Blueprint("repos", __name__)

# `permission` knows only the old roles: triage shows as read.
LEGACY_PERMISSION = {"admin": "admin", "maintain": "write", "write": "write", "": "none"}


@routes.get("")
def get_repo() -> Json:
    return reach_repo("metadata").json()


@routes.get("/installation")
def get_installation() -> Json:
    require_app()
    return found(addressed_repo().installation).json()


@routes.get("/collaborators/<person>/permission")
def get_permission(person: str) -> Json:
    repo = reach_repo("metadata")
    login()
    require_role(repo, "write")
    if not caller().covers(repo):
        fail(403, NOT_ACCESSIBLE)
    role = repo.roles.get(person, "" if repo.private or is_bot(person) else "read")
    return {"permission": LEGACY_PERMISSION.get(role, "read"), "role_name": role, "user": user(person)}


@routes.delete("/git/refs/heads/<path:branch>")
def delete_branch(branch: str) -> tuple[str, int]:
    repo = reach_repo("contents")
    require_role(repo, "write")
    if branch == repo.default_branch or not repo.git.branches.pop(branch, None):
        fail(422, "Reference does not exist")
    return "", 204
