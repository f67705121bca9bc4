""".NET, Mono and Unity exceptions, in any of the runtime's languages. The innermost exception is the root."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.model import Frame
from bot.extract.stack import Row, bare_stack, following, read_stack
from bot.text.pattern import Pattern

MESSAGE_LINES = 10

TYPE = r"(?:[A-Z]\w*\.)*\w*Exception"
THROWN = Pattern(rf"(?:^|[\s`'])(?P<type>{TYPE})(?: \(0x\w+\))?(?:(?::|：) ?(?P<message>.*))?$")
WELL_KNOWN = Pattern(
    r"(?:Unhandled [Ee]xception[.:] |Fatal error\. )?(?:System|Microsoft)\.[\w.]+(?: \(0x\w+\))?(?::|：)"
)
DETAIL = Pattern(r"(?:Message|消息|Nachricht) ?= ?(?P<message>.*)")  # Visual Studio's "Copy Details"
FIELD = Pattern(r"\w+ ?=|Stack ?Trace:|--- ")
INNER = "--->"
AT = r"(?:at|bei|à|en|em|in|w|v|в|在|於|場所|위치:|konum:)"
METHOD = (
    r"(?P<function>[A-Za-z_<][\w`+<>$|]*(?:[.:]+[\w`+<>$|]+)+)(?:\[[\w,]*\])?"
    r" ?\((?:[\w.`&*\[\]<>+,]+ [^()]*|[a-z][\w&*\[\],]*)?\)"
)
ROWS = (
    Pattern(rf"{AT} (?:\(wrapper [\w-]+\) )?{METHOD}(?:.*? (?P<file>\S+\.(?:cs|vb|fs))\D*(?P<line>\d{{1,9}}))?"),
    Pattern(rf"{METHOD} \(at (?:(?P<file>.*\.cs)|<\w+>):(?P<line>\d{{1,9}})\)"),
    Pattern(rf"{AT} (?P<function>[A-Z]\w*(?:\.+[\w`+<>$|]+)+)\((?:[A-Z][\w.`&*\[\]]*(?:, |\)))+"),
)
NEXT_EXCEPTION = Pattern(rf"(?:Unhandled [Ee]xception[.:] )?{TYPE}(?::|$)")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    line = lines[index]
    groups = next(filter(None, (pattern.match(line) for pattern in ROWS)), None)
    if not groups:
        return None
    return Row(Frame(groups["function"], None, groups.get("file") or None, int(groups.get("line") or 0) or None))


def read_exception(lines: Sequence[str], index: int) -> Finding | None:
    first = lines[index]
    thrown = THROWN.search(first.rpartition(INNER)[2])
    if not thrown:
        return None
    kind, message = thrown["type"], thrown["message"]
    for at, line in following(lines, index + 1, MESSAGE_LINES):
        if read_row(lines, at):
            stack = read_stack(lines, at, read_row, gap=2, until=NEXT_EXCEPTION)
            return Finding("dotnet", index, stack.end, kind, message.strip(), stack.frames)
        if INNER in line and (inner := THROWN.search(line.rpartition(INNER)[2])):
            kind, message = inner["type"], inner["message"]
        elif detail := DETAIL.match(line):
            message = detail["message"]
        elif NEXT_EXCEPTION.match(line):
            break
        elif not FIELD.match(line):
            message = f"{message}\n{line}"
    if not WELL_KNOWN.match(first):
        return None
    return Finding("dotnet", index, index + 1, thrown["type"], thrown["message"].strip("'\" "))


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("dotnet", index, read_stack(lines, index, read_row, gap=2, until=NEXT_EXCEPTION), at_least=2)


FORMATS = (
    Format(r"[A-Z]\w*\.\w*Exception\b|Exception: ", read_exception),
    Format(r"(?:at|bei|à|в|在|場所) [A-Z]\w*\.[\w.`+<>$\[\],]+ ?\(", read_rows),
)
