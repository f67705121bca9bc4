"""Issues, their events and their timeline."""

from flask import Blueprint, Response, request

from standin.comments import Comment
from standin.issues import Event, Issue
from standin.pulls import Pull
from standin.rest.access import caller, has_role, login, reach_issue, reach_repo, require_issues, require_role
from standin.rest.http import check_body, invalid, page, payload, since_and_sorted
from standin.rest.labels import label_names
from standin.shapes import Json

routes = Blueprint("issues", __name__)

MAX_TITLE = 256


@routes.get("/issues")
def list_issues() -> Response:
    repo = reach_repo("issues")
    issues = [issue for issue in repo.issues.values() if not issue.deleted and not issue.moved_to]
    if not repo.has_issues:
        issues = [issue for issue in issues if isinstance(issue, Pull)]
    if (state := request.args.get("state", "open")) != "all":
        issues = [issue for issue in issues if issue.state == state]
    if creator := request.args.get("creator"):
        issues = [issue for issue in issues if issue.author == creator]
    if labels := request.args.get("labels"):
        wanted = {name.strip().lower() for name in labels.split(",")}
        issues = [issue for issue in issues if wanted.issubset(map(str.lower, issue.labels))]
    return page(since_and_sorted(issues, "desc"), lambda issue: issue.json(), cursors=True)


@routes.post("/issues")
def create_issue() -> tuple[Json, int]:
    repo, data = reach_repo("issues"), payload("title")
    require_issues(repo)
    _check_text(data)
    may_label = caller().permissions is not None or has_role(repo, "triage")
    labels = label_names(data.get("labels", [])) if may_label else []
    return repo.open_issue(data["title"], data.get("body"), by=login(), labels=labels).json(), 201


@routes.get("/issues/<int:number>")
def get_issue(number: int) -> Json:
    return reach_issue(number).json()


@routes.patch("/issues/<int:number>")
def update_issue(number: int) -> Json:
    issue, data = reach_issue(number), payload()
    if issue.author != login() or "labels" in data:
        require_role(issue.repo, "triage")
    _check_text(data)
    if "labels" in data:
        _replace_labels(issue, label_names(data["labels"]))
    issue.edit(title=data.get("title"), body=data.get("body"), by=login())
    if data.get("state") == "closed":
        if data.get("state_reason") == "duplicate" and "duplicate_issue_id" in data:
            by_id = {each.id: each.number for each in issue.repo.issues.values() if each is not issue}
            issue.duplicate_of = by_id.get(data["duplicate_issue_id"]) or invalid("Issue", "duplicate_issue_id")
        issue.close(data.get("state_reason") or "completed", by=login())
    elif data.get("state") == "open":
        issue.reopen(by=login())
    return issue.json()


@routes.post("/issues/<int:number>/assignees")
def add_assignees(number: int) -> tuple[Json, int]:
    """Those who cannot be assigned are left out silently."""
    issue = reach_issue(number)
    require_role(issue.repo, "triage")
    for person in payload("assignees")["assignees"]:
        if person in issue.repo.roles:
            issue.assign(person, by=login())
    return issue.json(), 201


@routes.get("/issues/<int:number>/events")
def list_events(number: int) -> Response:
    return page([event for event in reach_issue(number).events if not event.source], Event.json)


@routes.get("/issues/<int:number>/timeline")
def list_timeline(number: int) -> Response:
    issue = reach_issue(number)
    entries: list[Event | Comment] = [*issue.events, *issue.comments]
    entries.sort(key=lambda entry: (entry.created_at, entry.id))
    return page(entries, _timeline_entry)


def _timeline_entry(entry: Event | Comment) -> Json:
    shown = entry.json()
    return shown if isinstance(entry, Event) else shown | {"event": "commented", "actor": shown["user"]}


def _check_text(data: Json) -> None:
    check_body("Issue", data.get("body"))
    if "title" in data and not 0 < len(data["title"]) <= MAX_TITLE:
        invalid("Issue", "title")


def _replace_labels(issue: Issue, names: list[str]) -> None:
    for name in issue.labels:
        if name.lower() not in map(str.lower, names):
            issue.remove_label(name, by=login())
    for name in names:
        issue.add_label(name, by=login())
