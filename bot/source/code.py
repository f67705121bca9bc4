"""Source text in any language, read by its brackets and indentation alone."""

from collections.abc import Sequence

from bot.text.pattern import Pattern

MAX_LINE = 500  # characters; the rest of a generated line is not read
MAX_STATEMENT_LINES = 12
MAX_SIGNATURE = 5000  # characters

_STRING = Pattern(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?P<comment>//.*|# .*)""")
_WORD = Pattern(r"[A-Za-z_]\w*")
_TOKEN = Pattern(r"\w+|[^\s\w\"'(),;\\]")  # without what formatters add and drop
_REFUSES = Pattern(r"(?i)\s*(?:raise|throw)\b|.*(?:\b|_)(?:log|printf?|fprintf|abort|error|fatalError|panic!)\s*\(")
_GUARD = Pattern(r"\s*(?:\} *)?(?:if|elif|else if|guard)\b")
_PARAMETER = Pattern(r"[(,]\s*\**(?P<name>[A-Za-z_]\w*)")
_NESTED = Pattern(r"\[[^\[\]]*\]")


def squashed(text: str) -> str:
    """What stays the same when code is indented or wrapped anew."""
    return "".join(text.split())


def copies_of(text: str, code: str) -> int:
    return squashed(text).count(squashed(code))


def words(text: str) -> list[str]:
    return [word["all"] for word in _WORD.find_all(text)]


def tokens(code: str) -> list[str]:
    return [each["all"] for line in code.split("\n") for each in _TOKEN.find_all(without_comment(line))]


def is_refusal(code: str) -> bool:
    """Whether the statement only announces an error, which its condition decided."""
    return bool(_REFUSES.match(code))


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


def guard_of(lines: Sequence[str], number: int) -> int | None:
    """The `if` directly above a statement."""
    above = start_of_statement(lines, number) - 1
    above -= line_at(lines, above).strip() == "{"
    start = start_of_statement(lines, above)
    return start if _GUARD.match(line_at(lines, start)) else None


def parameters(text: str, owner: str, function: str) -> list[str]:
    """Of a Python function or method. Empty if the text does not have it, or has several."""
    if owner:
        _, _, text = text.replace(f"class {owner}:", f"class {owner}(").partition(f"class {owner}(")
        text = text.partition("\nclass ")[0]
    if text.count(f"def {function}(") != 1:
        return []
    lines = text.partition(f"def {function}(")[2][:MAX_SIGNATURE].split("\n")
    signature = "".join(_STRING.remove(line) + "\n" for line in lines).replace(") ->", "):").partition("):")[0]
    return [each["name"] for each in _PARAMETER.find_all("(" + _NESTED.remove(_NESTED.remove(signature)))]
