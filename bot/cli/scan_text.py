"""A scan's results for a terminal."""

from collections.abc import Iterator

from bot.cli.terminal import one_line, styled
from bot.service.scan.analysis import Analysis
from bot.service.scan.summary import TOP, AnswerKind, ScanReport, answer_to, rules_held_back, share, subject_line

_COLORS = {
    AnswerKind.CAUSE: "green",
    AnswerKind.FIXED: "green",
    AnswerKind.LEAD: "magenta",
    AnswerKind.NEXT_STEP: "yellow",
    AnswerKind.LINK: "blue",
}


def issue_line(analysis: Analysis, position: int) -> str | None:
    """None for an issue without a crash."""
    if (answer := answer_to(analysis)) is None:
        return None
    number, reply = analysis.issue.number, analysis.reply
    name = f"{one_line(analysis.repo, 60)}#{number}" if number else f"entry {position}"
    seen = [f"seen in {', '.join(f'#{each.number}' for each in reply.earlier)}"] if reply.earlier else []
    fixed = [f"fixed as #{reply.fixed.issue.number} was"] if reply.fixed else []
    said = styled(f"  [{'; '.join([*reply.rules, *(fixed or seen)])}]", fg=_COLORS[answer]) if reply else ""
    if waiting := rules_held_back(analysis):
        said += styled(f"  [held back: {', '.join(waiting)}]", dim=True)
    return f"{styled(name, bold=True)}  {one_line(subject_line(analysis), 100)}{said}"


def summary(report: ScanReport) -> str:
    crashes, answered = report.crash_reports, report.answered
    text = f"{report.issues:,} issue{'' if report.issues == 1 else 's'} scanned, {crashes:,} with a crash"
    if crashes:
        text += f" ({share(crashes, report.issues)}). The bot would reply to {answered:,} of those"
        text += f" ({share(answered, crashes)})"
    return text + (f". {report.unreadable:,} could not be read." if report.unreadable else ".")


def closing_report(report: ScanReport) -> Iterator[str]:
    yield from [""] if report.crash_reports else []
    yield styled(summary(report), bold=True)
    if not report.crash_reports:
        return
    for answer in report.kinds:
        count = report.answers[answer]
        yield f"{count:>7,} {share(count, report.crash_reports):>4}  {answer}"
    if also_linked := report.linked - report.answers[AnswerKind.LINK]:
        yield f"{also_linked:,} of the other replies link earlier reports too."
    if report.held_back:
        yield f"Advice is held back for `/triage` on {report.held_back:,}."
    if report.rules:
        yield from ("", styled("Rules that fired most", bold=True))
        yield from (f"{count:>7,}  {rule}" for rule, count in report.rules.most_common(TOP))
    if groups := report.largest_groups:
        yield from ("", styled("Largest unexplained groups: the rules to write first", bold=True))
        for group in groups:
            yield f"{group.size:>7,}  {one_line(group.error, 110)}"
            repo = [one_line(group.repo, 60)] if len(report.repos) > 1 else []
            more = ["…"] if group.size > len(group.examples) > 0 else []
            if where := " ".join([*repo, *(f"#{number}" for number, _ in group.examples), *more]):
                yield styled(f"{'':9}{where}", dim=True)
    yield from _learnable(report)


def _learnable(report: ScanReport) -> Iterator[str]:
    if found := report.recurring.learnable()[:TOP]:
        yield from ("", styled("Rules that `dejacrash learn` can draft, by the later reports they answer", bold=True))
    for each in found:
        repo = one_line(each.repo, 60) if len(report.repos) > 1 else ""
        ended = "fixed" if each.solved.outcome.fix else "answered"
        yield f"{each.later:>7,}  {one_line(each.error, 110)}"
        yield styled(f"{'':9}{each.size:,} reports; {ended} in {repo}#{each.solved.number}", dim=True)
