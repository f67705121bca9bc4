"""Issues as a file holds them, each opened on the day of its number."""

from tests.support.histories import day

URL = "https://github.com/acme/widget"
ADVICE = "You need to set `WIDGET_LAZY=1` before importing it. The problem is that the registry freezes on import."


def issue(number, body, *, comments=(), pull=None, closed=False, **keys):
    """`comments` are (GitHub's badge, text). It is closed a day and a half later."""
    written = day(number + 0.1).isoformat()
    data = {
        "number": number,
        "title": "It fails",
        "body": body,
        "user": {"login": "reporter"},
        "html_url": f"{URL}/issues/{number}",
        "created_at": day(number).isoformat(),
        "comments": [
            {"id": id, "body": text, "user": {"login": "helper"}, "author_association": badge, "created_at": written}
            for id, (badge, text) in enumerate(comments, number * 100)
        ],
        "closedByPullRequestsReferences": [{"number": pull}] if pull else [],
    }
    if closed or comments or pull:
        data |= {"state": "closed", "closed_at": day(number + 1.5).isoformat()}
    return data | keys


def answered(number, body, text=ADVICE):
    return issue(number, body, comments=[("MEMBER", text)])


def duplicate(number, body, original):
    return issue(number, body, comments=[("MEMBER", f"Duplicate of #{original}")])
