"""The places in the code that a crash cites, and which of the repository's files they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.extract import Crash, Frame
from bot.extract.identity.culprit import find_culprit, is_failing
from bot.extract.identity.message import is_same_text
from bot.report.reading import Report
from bot.source.code import words
from bot.source.files import Tree
from bot.text.pattern import Pattern

MAX_FRAMES = 200
MAX_NAMESAKES = 3  # files that one citation may mean
MAX_HEADER = 100  # lines, before a file names its package
MAX_CHAIN = 50_000  # characters
MAX_ERROR = 1000  # characters, between an error and the one that it led to

_INSTALLED = Pattern(r".*-packages/(?P<path>.+)")
_MACRO_NOISE = Pattern(r"\(\(.*|\[abi:\w+\]")
_CHAINED = Pattern(r"During handling of the above exception|The above exception was the direct cause")
_PYTHON_FRAME = Pattern(r'File "(?P<file>[^"\n]{1,400})", line (?P<line>\d{1,7}), in (?P<function>\S+)')


@dataclass(frozen=True, slots=True)
class Cite:
    file: str  # with forward slashes
    line: int
    function: str = ""  # without its class or namespace
    callee: str = ""
    machinery: bool = False

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]

    @property
    def package(self) -> str:
        """The installed Python package that has the file."""
        installed = _INSTALLED.match(self.file)
        return installed["path"].partition("/")[0] if installed else ""

    @property
    def is_python(self) -> bool:
        return self.file.endswith(".py")


@dataclass(frozen=True, slots=True)
class CitedFile:
    paths: tuple[str, ...] = ()
    certain: bool = False  # the folders agree too, so this is the repository's file even if no line fits


def cites_of(report: Report) -> list[Cite]:
    """Of the primary crash, in the order in which they may be the origin."""
    if not (crash := report.primary):
        return []
    # A native thread and the interpreter often both report one error, and only one of them from our code.
    twins = [each for each in report.crashes[1:] if each.by_reporter and is_same_text(each.message, crash.message)]
    again = _own_cites(twins[0]) if twins else []
    return list(dict.fromkeys([*_own_cites(crash), *_wrappers_cites(report.text, crash), *again]))


def _wrappers_cites(text: str, crash: Crash) -> Iterator[Cite]:
    """Where a library caught the error and raised another, our call into it is only in that other's traceback."""
    error = crash.message.partition("\n")[0][:200]
    start = text.find(f"{crash.type}: {error}") if error else -1
    after = text[start : start + MAX_CHAIN] if start >= 0 else ""
    own, *wrappers = _CHAINED.replace(after, lambda _: "\0").split("\0")
    for wrapper in wrappers if len(own) < MAX_ERROR else ():
        tracebacks = wrapper.split("Traceback (most recent call last)")
        found = _PYTHON_FRAME.find_all("".join(tracebacks[1:2]))
        frames = [Frame(each["function"], file=each["file"], line=int(each["line"])) for each in found]
        yield from _own_cites(Crash(crash.format, "", "", tuple(reversed(frames))))
        if len(tracebacks) > 2:  # the chain has ended
            return


def _own_cites(crash: Crash) -> list[Cite]:
    """Frames from the innermost, and what the error prints."""
    frames = crash.frames[:MAX_FRAMES]
    failure = max((n + 1 for n, frame in enumerate(frames) if is_failing([frame])), default=0)
    cites = [
        Cite(
            _path(frame),
            frame.line,
            _short_name(frame),
            callee=_short_name(frames[n - 1]) if n else "",
            machinery=n < failure or bool(frame.function and not find_culprit([frame])),
        )
        for n, frame in enumerate(frames)
        if frame.file and frame.line
    ]
    if crash.location:
        printed = Cite(_slashed(crash.location.file), crash.location.line)
        # A native check lies further in than the interpreter that called it.
        cites.insert(next((n for n, cite in enumerate(cites) if cite.is_python), len(cites)), printed)
    return cites


def match(cite: Cite, tree: Tree) -> CitedFile:
    installed = _INSTALLED.match(cite.file)
    parts = (installed["path"] if installed else cite.file).split("/")
    shared = {path: _shared_ending(parts, path.split("/")) for path in tree.by_name.get(cite.name, ())}
    most = max(shared.values(), default=0)
    paths = sorted((path for path, count in shared.items() if count == most), key=len)
    if installed:  # the package is a folder of the repository, or the repository itself
        paths = [path for path in paths if most == len(parts) or most == len(parts) - 1 == path.count("/") + 1 > 1]
        return CitedFile(tuple(paths[:MAX_NAMESAKES]), bool(paths))
    whole = [path for path in paths if most == path.count("/") + 1]
    return CitedFile(tuple((whole or paths)[:MAX_NAMESAKES]), most > 2 or (most == 2 and bool(whole)))


def may_be(cite: Cite, path: str, lines: Sequence[str]) -> bool:
    """Whether the cited folder, or the JVM's package, leaves it possible that this namesake is the file."""
    cited, ours = cite.file.split("/")[:-1], path.split("/")[:-1]
    if not cited or not ours or cited[-1] == ours[-1]:
        return True
    return any(line.strip().rstrip(";") == f"package {'.'.join(cited)}" for line in lines[:MAX_HEADER])


def _shared_ending(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = zip(reversed(one), reversed(other), strict=False)
    return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


def _slashed(file: str) -> str:
    return "/".join(part for part in file.replace("\\", "/").split("/") if part not in ("", "."))


def _path(frame: Frame) -> str:
    file = _slashed(frame.file or "")
    if file.endswith((".java", ".kt")) and "/" not in file:  # the JVM's folders are in the function's name
        return "/".join([*(frame.function or "").split(".")[:-2], file])
    return file


def _short_name(frame: Frame) -> str:
    names = words(_MACRO_NOISE.remove(frame.function or "").partition("(")[0])
    return names[-1] if names else ""
