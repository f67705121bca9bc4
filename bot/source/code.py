"""Source text in any language, read by its brackets and indentation alone."""

from collections.abc import Sequence

from bot.text.pattern import Pattern

MAX_LINE = 500  # characters; the rest of a generated line is not read
MAX_STATEMENT_LINES = 12

_STRING = Pattern(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?P<comment>//.*|# .*)""")
_WORD = Pattern(r"[A-Za-z_]\w*")


def squashed(text: str) -> str:
    """What stays the same when code is indented or wrapped anew."""
    return "".join(text.split())


def copies_of(text: str, code: str) -> int:
    return squashed(text).count(squashed(code))


def words(text: str) -> list[str]:
    return [word["all"] for word in _WORD.find_all(text)]


def line_at(lines: Sequence[str], number: int) -> str:
    return lines[number - 1][:MAX_LINE] if 0 < number <= len(lines) else ""


def without_comment(line: str) -> str:
    return _STRING.replace(line, lambda found: "" if found["comment"] else found["all"])


def statement(lines: Sequence[str], number: int) -> str:
    """From that line until its brackets close."""
    taken, depth = [], 0
    for each in range(number, number + MAX_STATEMENT_LINES):
        taken.append(line_at(lines, each))
        bare = _STRING.remove(taken[-1])
        depth += sum(map(bare.count, "([")) - sum(map(bare.count, ")]"))
        goes_on = bare.rstrip().endswith(("\\", "<<")) or line_at(lines, each + 1).lstrip().startswith("<<")
        if depth <= 0 and not goes_on:
            break
    return "\n".join(taken)


def start_of_statement(lines: Sequence[str], number: int) -> int:
    """The line that opened the brackets in which this one stands."""
    for start in range(max(1, number - MAX_STATEMENT_LINES + 1), number):
        if start + statement(lines, start).count("\n") >= number:
            return start
    return number
