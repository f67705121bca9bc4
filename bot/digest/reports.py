"""The digest's first sections: the reports that wait for a maintainer, and those whose answer could be a rule."""

from collections.abc import Iterator, Sequence

from bot.diagnose.matching.conditions import frame_name
from bot.digest import phrases
from bot.digest.entries import DigestEntry, Explanation
from bot.digest.groups import Group
from bot.extract.identity.volatile import base_name
from bot.report.headline import error_line, error_text
from bot.text.quoting import quote
from bot.triage.reply.leads import owner_names

GROUPS_IN_FULL = 10  # in each section; the others are folded, and briefer
_BRIEF_ERROR = 120  # characters

Ranked = Sequence[tuple[int, Group]]


def groups_section(groups: Ranked, limit: int) -> Iterator[str]:
    """`limit` is for the groups, and for each one's reports."""
    shown = groups[:limit]
    for rank, group in shown[:GROUPS_IN_FULL]:
        yield from _in_full(rank, group, limit)
    if rest := shown[GROUPS_IN_FULL:]:
        yield f"<details><summary>{phrases.count(len(rest), 'more group')}</summary>"
        yield from (_in_brief(rank, group, limit) for rank, group in rest)
        yield "</details>"
    if left_out := len(groups) - len(shown):
        yield f"{phrases.count(left_out, 'more group')} left out to fit; `dejacrash digest --json` lists them all."


def waiting_section(reports: Sequence[DigestEntry], limit: int) -> Iterator[str]:
    reports = sorted(reports, key=lambda each: (not each.is_open, each.rule))
    if unsaid := [each for each in reports if each.unsaid]:
        yield "**A rule matches, but its advice was not posted.** `/triage` on the issue posts it."
        lines = [f"{phrases.titled(each.issue)}: `{each.rule}`; {each.unsaid}" for each in unsaid[:limit]]
        yield phrases.bullets(lines, len(unsaid))
    if advised := [each for each in reports if not each.unsaid and each.explanation is Explanation.NEXT_STEP]:
        yield "**Only a next step was given.**"
        yield phrases.bullets(
            [f"{phrases.titled(each.issue)}: `{each.rule}`" for each in advised[:limit]], len(advised)
        )


def _in_full(rank: int, group: Group, limit: int) -> Iterator[str]:
    size = f"{phrases.in_words(len(group.reports)).capitalize()} report{'s' * (len(group.reports) > 1)}"
    standing = ", new" if group.is_new else ", growing" if group.is_growing else ""
    sentences = (phrases.versions(group.reports), _where(group) or _culprit(group))
    opening = " ".join([f"**{rank}. {size}{standing}.**", *(f"{each}." for each in sentences if each)])
    yield f"{opening}\n{_reports(group, limit)}"
    if error := group.example.crash and error_text(group.example.crash).strip():
        yield quote(error.partition("\n")[0], block=True, limit=240)
    if group.earlier:
        some = ", among them" if len(group.links) < len(group.earlier) else ":"
        links = ", ".join(map(phrases.with_ending, group.links))
        yield f"{phrases.in_words(len(group.earlier)).capitalize()} earlier with this error{some} {links}."
    if group.similar:
        yield "Similar:\n" + phrases.bullets([phrases.titled(each) for each in group.similar], 0)
    yield from _what_to_do(group)


def _in_brief(rank: int, group: Group, limit: int) -> str:
    crash, where = group.example.crash, _where(group)
    error = f" {quote(error_line(crash, _BRIEF_ERROR), limit=_BRIEF_ERROR)}" if crash else ""
    standing = "New." if group.is_new else f"{len(group.earlier):,} earlier." if group.earlier else ""
    opening = " ".join(filter(None, [f"**{rank}.**{error}", standing, where and f"{where}."]))
    return f"{opening}\n{_reports(group, limit)}"


def _reports(group: Group, limit: int) -> str:
    reports = sorted(group.reports, key=lambda each: each.answered)[:limit]
    lines = [phrases.titled(each.issue, "unanswered" * (group.answered and not each.answered)) for each in reports]
    return phrases.bullets(lines, len(group.reports))


def _where(group: Group) -> str:
    found, beside = group.provenance, group.reports[0].issue
    owners = f", owned by {owner_names(found.owners)}" if found.owners else ""
    parts = [f"At {phrases.place(found.origin, beside)}{owners}"] if found.origin else []
    for lead in found.leads:
        if lead.kind == "suspect":
            parts.append(f"{'suspect' if parts else 'Suspect'}: {phrases.change(lead.commit, beside)}")
    return "; ".join(parts)


def _culprit(group: Group) -> str:
    """With its file, as `forward` and `__init__` are everywhere."""
    if not (culprit := group.example.crash and group.example.crash.culprit):
        return ""
    names = (frame_name(culprit), base_name(culprit.file) if culprit.function and culprit.file else None)
    shown = [quote(name, limit=100) for name in names if name and name != "<module>"]
    return f"In {' of '.join(shown)}" if shown else ""


def _what_to_do(group: Group) -> Iterator[str]:
    best = max(group.reports, key=lambda report: (report.answered, bool(report.fingerprint), report.is_open))
    known = f"The rule `{best.rule}` knows this error, but not its cause. " if best.rule else ""
    can_be_taught = best.fingerprint or known
    if best.answered and can_be_taught:
        yield f"{known}To reuse the answer, comment `/triage learn #{best.number} <link to that comment>` here."
    elif can_be_taught:
        yield f"{known}Know the answer? Comment `/triage learn #{best.number} <workaround>` here."
    elif best.is_open and not best.answered:
        link = phrases.link(best.number, best.issue)
        yield f"Too little to tell this crash from others. On {link}, `/triage ask` asks for more."
