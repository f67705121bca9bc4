"""Trees, files and their histories. Every read names its blobs first, so a blobless clone fetches them in batches."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from typing import NamedTuple

from bot.source.commits import Mainline
from bot.source.git import Git

MAX_FILE_BYTES = 2 * 2**20  # a larger file reads as empty
MAX_HITS = 2000
BLOCK = 2000  # commits, whose changes to one path are read and remembered together
CODE = (
    *(".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".inc", ".cu", ".cuh", ".hip", ".m", ".mm"),
    *(".py", ".pyx", ".swift", ".java", ".kt", ".rs", ".go", ".cs", ".js", ".ts"),
)
# Not searched: what is raised there is not what users see, or not the project's own.
SKIPPED_FOLDERS = ("test", "tests", "testdata", "Tests", "docs", "third_party", "third-party", "3rdparty", "vendor")
TEST_FILES = ("*_test.*", "test_*.py")

_SKIPPED = (*(f"{name}/**" for name in SKIPPED_FOLDERS), *TEST_FILES)
_SEARCHED = (*(f":(glob)**/*{end}" for end in CODE), *(f":(glob,exclude)**/{glob}" for glob in _SKIPPED))
_ABSENT = ""


class Change(NamedTuple):
    """One commit's change to one file. A blob is "" where the file did not exist."""

    position: int
    path: str
    old: str
    new: str


class FoundLine(NamedTuple):
    path: str
    line: int


class Tree:
    def __init__(self, blobs: dict[str, str]) -> None:
        self.blobs = blobs  # by path

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for path in self.blobs:
            paths.setdefault(path.rpartition("/")[2], []).append(path)
        return paths


def is_test(path: str) -> bool:
    *folders, name = path.lower().split("/")
    return not {"test", "tests"}.isdisjoint(folders) or any(fnmatchcase(name, glob) for glob in TEST_FILES)


def is_searched(path: str) -> bool:
    return path.endswith(CODE) and set(path.split("/")[:-1]).isdisjoint(SKIPPED_FOLDERS) and not is_test(path)


class Files:
    """Takes commits and paths that came from git, never from an issue."""

    def __init__(self, git: Git, mainline: Mainline) -> None:
        self._git, self._mainline = git, mainline
        self._blobless = bool(git.text("config", "remote.origin.promisor", may_find_nothing=True))
        self._fetched: set[str] = set()
        self.tree = lru_cache(maxsize=8)(self._tree)
        self.blob = lru_cache(maxsize=32)(self._blob)
        self._changes_in_block = lru_cache(maxsize=512)(self._read_changes_in_block)

    def text(self, commit: str, path: str) -> str:
        return self.blob(self.tree(commit).blobs.get(path, _ABSENT))

    def blobs(self, ids: Collection[str]) -> dict[str, str]:
        texts = dict.fromkeys(ids, "")
        wanted = [each for each in texts if each]
        self.prefetch(wanted)
        sizes = self._git.text("cat-file", "--batch-check", stdin="\n".join(wanted)).splitlines() if wanted else []
        rows = [(row[0], int(row[2])) for row in map(str.split, sizes) if row[1] == "blob"]
        rows = [(blob, size) for blob, size in rows if size <= MAX_FILE_BYTES]
        output = self._git.run("cat-file", "--batch=", stdin="\n".join(blob for blob, _ in rows)) if rows else b""
        start = 1  # an empty header comes before each blob, and a newline after it
        for blob, size in rows:
            texts[blob] = output[start : start + size].decode("utf-8-sig", errors="replace")
            start += size + 2
        return texts

    def prefetch(self, ids: Iterable[str]) -> None:
        if self._blobless and (missing := set(ids) - self._fetched - {_ABSENT}):
            self._git.with_setting("fetch.negotiationAlgorithm", "noop").run(
                *("fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--filter=blob:none", "--stdin", "origin"),
                stdin="\n".join(missing),
            )
            self._fetched |= missing

    def search(self, commit: str, texts: Sequence[str], *, words: bool = False) -> list[FoundLine]:
        """The lines of the project's own code that hold any of the texts."""
        return list(dict.fromkeys(FoundLine(path, int(line)) for path, line, _ in self._grep(commit, texts, words)))[
            :MAX_HITS
        ]

    def found_words(self, commit: str, words: Sequence[str]) -> set[str]:
        return {word for _, _, word in self._grep(commit, words, words=True)}

    def _grep(self, commit: str, texts: Sequence[str], words: bool) -> list[list[str]]:
        """A path, a line's number and the text for each find. The texts are no arguments, and no patterns."""
        texts = [text for text in texts if text.isprintable() and text.strip()]
        if not texts:
            return []
        if self._blobless:
            self.prefetch(blob for path, blob in self.tree(commit).blobs.items() if is_searched(path))
        options = ("grep", "-F", "-I", "-n", "-o", "-z", *(["-w"] if words else []), "-f", "-")
        output = self._git.text(*options, commit, "--", *_SEARCHED, stdin="\n".join(texts), may_find_nothing=True)
        rows = (row.removeprefix(f"{commit}:").split("\0") for row in output.split("\n"))
        return [row for row in rows if len(row) == 3]

    def changes(self, path: str, after: int, until: int) -> Iterator[Change]:
        """To one file, at the positions in (after, until], newest first."""
        for block in reversed(range((after + 1) // BLOCK, until // BLOCK + 1)):
            yield from (each for each in self._changes_in_block(path, block) if after < each.position <= until)

    def changed_at(self, position: int) -> list[Change]:
        return self._log("-1", self._mainline.shas[position], "--")

    def _read_changes_in_block(self, path: str, block: int) -> list[Change]:
        shas = self._mainline.shas
        older = [f"^{shas[block * BLOCK - 1]}"] if block else []
        changes = self._log(shas[min((block + 1) * BLOCK, len(shas)) - 1], *older, "--", f":(literal){path}")
        return [change for change in changes if change.path == path]

    def _log(self, *arguments: str) -> list[Change]:
        options = ("log", "--first-parent", "-m", "--raw", "--no-renames", "--no-abbrev", "-z", "--format=%H")
        fields = iter(self._git.text(*options, *arguments).split("\0"))
        changes, position = [], None
        for field in map(str.strip, fields):
            if not field.startswith(":"):
                position = self._mainline.position(field)
                continue
            path, (old, new) = next(fields), (blob if blob.strip("0") else _ABSENT for blob in field.split()[2:4])
            if position is not None and "160000" not in field[:14]:  # a submodule has no blob
                changes.append(Change(position, path, old, new))
        return changes

    def _tree(self, commit: str) -> Tree:
        rows = (row.partition("\t") for row in self._git.text("ls-tree", "-r", "-z", commit).split("\0"))
        return Tree({path: about[12:] for about, _, path in rows if about.startswith("100")})  # no links

    def _blob(self, blob: str) -> str:
        return self.blobs([blob])[blob]
