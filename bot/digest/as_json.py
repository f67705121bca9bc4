"""The digest for programs. Unlike its body, it leaves nothing out."""

from bot.diagnose.matching.conditions import frame_name
from bot.digest.compiling import Digest
from bot.digest.entries import DigestEntry
from bot.digest.findings import PerhapsFixed
from bot.digest.groups import Group


def digest_as_json(digest: Digest | None, body: str | None) -> dict[str, object]:
    return {
        "groups": [_group(each) for each in digest.groups] if digest else [],
        "waiting": [_waiting(each) for each in digest.waiting] if digest else [],
        "perhaps_fixed": [_perhaps_fixed(each) for each in digest.perhaps_fixed] if digest else [],
        "regressions": [_regression(each) for each in digest.regressions] if digest else [],
        "muted": sorted(digest.muted) if digest else [],
        "body": body,
    }


def _group(group: Group) -> dict[str, object]:
    crash = group.example.crash
    return {
        "fingerprint": group.example.fingerprint,
        "message": crash.message if crash else "",
        "culprit": frame_name(crash.culprit) if crash and crash.culprit else None,
        "issues": [report.number for report in group.reports],
        "earlier": group.earlier,
        "answered": group.answered,
        "new": group.is_new,
        "growing": group.is_growing,
        **group.provenance.as_json(),
        "similar": [each.number for each in group.similar],
    }


def _waiting(report: DigestEntry) -> dict[str, object]:
    return {"issue": report.number, "rule": report.rule, "held_back": report.unsaid}


def _perhaps_fixed(found: PerhapsFixed) -> dict[str, object]:
    fix = {}
    if lead := found.lead:
        fix = {"twin": None, "pull": lead.commit.pull, "commit": lead.commit.sha, "release": lead.release}
    elif twin := found.twin:
        fix = {"twin": twin.issue.number, "pull": twin.fix.pull, "commit": twin.fix.commit, "release": twin.fix.release}
    return {"issue": found.report.number, **fix}


def _regression(report: DigestEntry) -> dict[str, object]:
    return {
        "issue": report.number,
        "worked_before": report.worked_before._asdict() if report.worked_before else None,
        "rule": report.rule if report.is_regression else None,
        "twin": report.twin.issue.number if report.twin else None,
    }
