"""Telling a person's sentences and source code from a program's output."""

from bot.extract.data_files import pattern_set


def is_prose(line: str) -> bool:
    return pattern_set("prose", "prose").found_in(line)


def is_source_code(line: str) -> bool:
    looks_like_code = pattern_set("prose", "source_code").found_in(line)
    return looks_like_code and not pattern_set("prose", "not_source_code").found_in(line)


def is_harmless(line: str) -> bool:
    """Whether a line is a warning or a build's, however much it looks like an error."""
    return pattern_set("error_lines", "harmless").found_in(line)


def may_be_output(line: str) -> bool:
    """Of a failing program: it is no sentence, no code and no harmless note."""
    return not (is_prose(line) or is_source_code(line) or is_harmless(line))


def tells_of_a_failure(line: str) -> bool:
    """Whether a line is built as programs word a failure, whichever program it is."""
    return pattern_set("prose", "failure_lines").found_in(line)


def is_hypothetical(lead_in: str) -> bool:
    """Whether the words before an error show that a person only imagines it."""
    return pattern_set("prose", "hypothetical").found_in(lead_in)


def is_quoted(line: str, start: int) -> bool:
    """Whether what begins at `start` stands in a person's sentence."""
    return start > 0 and (line.count("`", 0, start) % 2 == 1 or line[:start] == "(" or is_prose(line[: start + 1]))


def quoted_output(line: str, start: int) -> str | None:
    """The output in a sentence that shows it, in backticks or after a lead-in. `start` lies within the output."""
    before = line[:start]
    if before.count("`") % 2:
        span = line[before.rindex("`") + 1 :]
        # With two more, the first is the assertion's own: `Assertion `ok' failed`.
        return (span.rsplit("`", 1) if span.count("`") <= 2 else span.split("`"))[0].strip()
    if before.count('"') == 1 and line.count('"', start) == 1 and not before.endswith('"'):
        return quoted_output(line, before.index('"') + 1)
    if before.endswith("**"):
        return line[start:].partition("**")[0]
    lead_in = before.rstrip("\"'*( ")
    if len(lead_in) <= len("1.") or lead_in.endswith((":", "：")):
        return up_to_closing_mark(line, start).strip("* ")
    return up_to_closing_mark(line, start) if pattern_set("prose", "lead_in").found_in(lead_in) else None


def up_to_closing_mark(line: str, start: int) -> str:
    """The line from `start` on or, if a quotation mark opens right there, to the one that closes it."""
    mark, rest = line[start - 1 : start], line[start:]
    if mark not in ('"', "'"):
        return rest
    first = rest.partition(mark)[0]
    return rest.rpartition(mark)[0] if first.endswith((" ", "(", "[")) and first != rest else first  # it has its own
