"""Finds the one statement whose string literal the whole message fits. A fragment of it would mislead."""

from collections import Counter
from collections.abc import Iterator

from bot.extract import Crash
from bot.source.code import MAX_LINE, line_at, squashed, start_of_statement, statement, without_comment, words
from bot.source.inquiry import Inquiry
from bot.source.model import Origin
from bot.text.pattern import Pattern

MAX_MESSAGE = 4000  # characters
MAX_PHRASES = 12
MAX_FILES = 30
PHRASE_WORDS = 3
SPECIFIC_WORDS = 4  # in a row, without which a literal says too little to be the only one

_PLAIN_RUN = Pattern(r"[A-Za-z_][A-Za-z_-]*(?:[,:]? [A-Za-z_][A-Za-z_-]*\b)+")
_LITERAL = Pattern(
    r""""(?P<double>(?:[^"\\\n]|\\.)*)"|'(?P<single>(?:[^'\\\n]|\\.)*)'|(?P<code>[^"'\s]{2,}|[^"'\sfr])"""
)
_GAP = Pattern(r"\{[^{}]*\}?|%[-+ #.*\d]*(?:ll?|z|h)?[a-zA-Z@]?|\\\([^)]*\)|\\[nt]")
_ASSERTED = Pattern(r"(?i)(?:assert\w*|check\w*)(?: failed)?:? ?[(`](?P<condition>.{12,200})[)'](?: failed|,|\.?$)")
_PASSES_ON = Pattern(
    r"""(?::\s*(?:%s|\{[^{}]*\})(?:\\n)?["']|:\s*"\s*(?:\+|<<)).*(?:what\(\)|\be\b|err|exc)|:\s*\{(?:e|err\w*|exc\w*)\}"""
)


def find_literal(inquiry: Inquiry, commit: str) -> Origin | None:
    message = _first_sentence_line(inquiry.crash)
    if asserted := _ASSERTED.search(message):
        return _find_assertion(inquiry, commit, asserted["condition"])
    hits = inquiry.files.search(commit, list(_phrases(message)))
    if not hits:
        return None
    blobs = inquiry.files.tree(commit).blobs
    paths = [path for path, _ in Counter(hit.path for hit in hits if hit.path in blobs).most_common(MAX_FILES)]
    texts = inquiry.files.blobs([blobs[path] for path in paths])
    lines = {path: texts[blobs[path]].split("\n") for path in paths}
    starts = dict.fromkeys((path, start_of_statement(lines[path], line)) for path, line in hits if path in lines)
    printed = squashed(_with_prefix(inquiry.crash, message))
    codes = {Origin(path, line, commit): statement(lines[path], line) for path, line in starts}
    sizes = {origin: _fitting_size(code, printed) or _whole_size(code, message) for origin, code in codes.items()}
    largest = max(sizes.values(), default=0)
    return _likeliest(inquiry, [origin for origin, size in sizes.items() if size and size == largest])


def _first_sentence_line(crash: Crash) -> str:
    lines = crash.message[:MAX_MESSAGE].split("\n")
    return next((line for line in lines if not line.rstrip().endswith(("{", "(", "["))), "")[:MAX_LINE]


def _with_prefix(crash: Crash, line: str) -> str:
    """The message as it was printed: the "error:" that extraction cuts may be part of the literal."""
    before, found, _ = crash.excerpt.partition(line[:40])
    return (before.rpartition("\n")[2][-100:] if found else "") + crash.message[:MAX_MESSAGE]


def _likeliest(inquiry: Inquiry, copies: list[Origin]) -> Origin | None:
    """A backend's copy of a check (hpu_runner.py beside runner.py) is the one only if the report names that backend."""
    if len(copies) < 2:
        return next(iter(copies), None)
    text = inquiry.report.text.lower()
    parts = [set(words(origin.path.lower().replace("_", " "))) for origin in copies]
    plainest = min(parts, key=len)
    others = [each for each in parts if each is not plainest]
    if all(each > plainest and not all(word in text for word in each - plainest) for each in others):
        return copies[parts.index(plainest)]
    return None


def _find_assertion(inquiry: Inquiry, commit: str, condition: str) -> Origin | None:
    hits = inquiry.files.search(commit, [f"({condition})"])[:MAX_FILES]
    lines = (without_comment(line_at(inquiry.files.text(commit, path).split("\n"), number)) for path, number in hits)
    checks = [hit for hit, line in zip(hits, lines, strict=True) if "assert" in line.lower() or "CHECK" in line]
    return Origin(*checks[0], commit) if len(checks) == 1 else None


def _phrases(message: str) -> Iterator[str]:
    """Short, because a literal may be wrapped anywhere."""
    runs = [run["all"].split(" ") for run in _PLAIN_RUN.find_all(message)]
    phrases = (" ".join(run[n : n + PHRASE_WORDS]) for run in runs for n in range(len(run) - PHRASE_WORDS + 1))
    yield from sorted(dict.fromkeys(phrases), key=len, reverse=True)[:MAX_PHRASES]


def _fitting_size(code: str, message: str) -> int:
    """How much of the message the statement's fixed text is; 0 unless all is there, as far as the message goes."""
    if _PASSES_ON.search(" ".join(code.split())) or code.lstrip().startswith(("*", '"""', "#")):
        return 0
    size, specific, end = 0, False, 0
    for piece in _fixed_pieces(code):
        wanted = squashed(piece).rstrip(".")
        start = message.find(wanted, end)
        if start < 0:
            cut = next((n for n in range(len(wanted), 19, -1) if message.rstrip(".…").endswith(wanted[:n])), 0)
            if cut:  # the reporter pasted only the beginning
                return size + cut if specific or len(words(piece)) >= SPECIFIC_WORDS else 0
            if len(words(piece)) > 1:
                return size if specific and len(message) - end < 3 else 0
            continue  # a key or a separator among the arguments
        size, end, specific = size + len(wanted), start + len(wanted), specific or len(words(piece)) >= SPECIFIC_WORDS
    return size if specific else 0


def _whole_size(code: str, message: str) -> int:
    """A shorter literal will do if it is raised, and all of the message but one value."""
    pieces = [squashed(piece) for piece in _fixed_pieces(code)]
    if not pieces or not code.lstrip().startswith(("raise ", "throw ")) or _PASSES_ON.search(" ".join(code.split())):
        return 0
    rest = squashed(message).removeprefix(pieces[0]).removesuffix("".join(pieces[1:]))
    is_whole = len(rest) + sum(map(len, pieces)) == len(squashed(message)) and rest in message
    return sum(map(len, pieces)) if is_whole and (not rest or len(words(rest)) == 1) else 0


def _fixed_pieces(code: str) -> list[str]:
    """Adjacent literals are one; a placeholder or any code between them parts them."""
    joined = "".join("\0" if part["code"] else part["double"] + part["single"] for part in _LITERAL.find_all(code))
    return [piece.replace("\\", "") for piece in _GAP.replace(joined, lambda _: "\0").split("\0") if piece.strip()]
