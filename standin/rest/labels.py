"""A repository's labels and an issue's."""

import re

from flask import Blueprint, Response, jsonify, request

from standin.repos import Label
from standin.rest.access import login, reach_issue, reach_repo, require_role
from standin.rest.http import fail, found, invalid, page, payload
from standin.shapes import Json

routes = Blueprint("labels", __name__)

MAX_NAME = 50
MAX_DESCRIPTION = 100
MAX_PER_ISSUE = 100
COLOR = re.compile(r"[0-9a-fA-F]{6}")


def label_names(labels: list[str | Json]) -> list[str]:
    names = [label if isinstance(label, str) else label["name"] for label in labels]
    if not all(0 < len(name) <= MAX_NAME for name in names):
        invalid("Label", "name")
    return names


@routes.get("/labels")
def list_labels() -> Response:
    return page([label for _, label in sorted(reach_repo("issues").labels.items())], Label.json)


@routes.get("/labels/<path:name>")
def get_label(name: str) -> Json:
    _require_escaped_slashes()
    return found(reach_repo("issues").label(name)).json()


@routes.post("/labels")
def create_label() -> tuple[Json, int]:
    repo, data = reach_repo("issues"), payload("name")
    require_role(repo, "write")
    [name] = label_names([data])
    if repo.label(name):
        invalid("Label", "name", "already_exists")
    if not COLOR.fullmatch(color := data.get("color", "ededed")):
        invalid("Label", "color")
    if len(data.get("description") or "") > MAX_DESCRIPTION:
        invalid("Label", "description")
    return repo.create_label(name, color, data.get("description")).json(), 201


@routes.get("/issues/<int:number>/labels")
def list_issue_labels(number: int) -> Response:
    return page(reach_issue(number).json()["labels"], dict)


@routes.post("/issues/<int:number>/labels")
def add_labels(number: int) -> Response:
    issue, data = reach_issue(number), request.get_json(force=True)
    require_role(issue.repo, "triage")
    names = label_names(data if isinstance(data, list) else payload("labels")["labels"])
    if not names or len({name.lower() for name in issue.labels + names}) > MAX_PER_ISSUE:
        invalid("Issue", "labels")
    if any((label := issue.repo.label(name)) and label.archived_at for name in names):
        invalid("Label", "name", "custom", "An archived label cannot be added")
    for name in names:
        issue.add_label(name, by=login())
    return jsonify(issue.json()["labels"])


@routes.delete("/issues/<int:number>/labels/<path:name>")
def remove_label(number: int, name: str) -> Response:
    _require_escaped_slashes()
    issue = reach_issue(number)
    require_role(issue.repo, "triage")
    if not issue.remove_label(name, by=login()):
        fail(404, "Label does not exist")
    return jsonify(issue.json()["labels"])


def _require_escaped_slashes() -> None:
    if request.environ["RAW_PATH"].split("/")[-2] != "labels":
        fail(404, "Not Found")
