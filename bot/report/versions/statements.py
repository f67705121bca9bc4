"""Lines that state versions: environment reports, package lists and the answers in issue forms."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.report.runtimes import canonical_name, catalogue, ids_by_name
from bot.report.versions.numbers import BUILD, VERSION
from bot.text.pattern import Pattern

MAX_ANSWER_LINES = 5
MAX_UPGRADES = 5

# Words that make the number beside them something else than the version that crashed.
DOUBT = re.compile(
    r"\b(?:work(?:s|ed|ing|around)|fine|ok|good|pass(?:es|ed)|downgrad\w+|previous\w*|before|fixed|require[sd]?"
    r"|requirements|expected|supported|recommend\w*|minimum|(?:or|and) (?:later|newer|higher|above)|e\.g"
    r"|no such file|not found)\b"
)

# Only short lines are read, which also bounds the work of every pattern below.
_LINE = re.compile(r"\n[^a-z\n]{0,24}+(?:(?:pip3?|conda)\] )?((?P<word>[a-z]++)[^\n]{0,300}+)(?=\n)")
_USING = Pattern(
    r"(?:^|[\n.!] ?)(?:i|we)(?:['’]m| am|['’]re| are)? (?:currently )?(?:using|use|running|on) (?P<rest>[^\n]{1,200})"
)
_UPGRADED = Pattern(
    r"(?:^|[\n.!,] ?)(?:(?:i|we)(?:'ve| have)? )?(?:just |now |also )?(?:after )?up(?:grad|dat)(?:ed|ing) "
    r"(?:(?P<name>[\w.-]{1,40}) )?to (?P<rest>[^\n]{1,60}?)[,.]? (?:and |but )?"
    r"(?P<result>(?:[\w']+ ){0,4}(?:still|same)\b.{0,80})"
)
_ANSWER = re.compile(r"\s{1,20}+(?:```\w*+\s{1,20}+)?(?:[-*>] )?([^\n]{1,300}+)(?=\n)")
_MARKUP = {"|": " ", "：": ":", "，": ",", "*": "", "`": "", '"': "", "'": ""}
_WILDCARD = re.compile(r"\d\.\*(?!\*)")

_NOTE = r"(?: ?\([^()]*\))?"
_VERSION_WORDS = r"(?:[ ._]_*versions?_*(?: or commit(?: id)?| used| is)?)"
_COMMIT_OR_REVISION = r"(?:@\S*|-[0-9a-f]{7,40}|-\d{1,3})?"
_STATEMENT = re.compile(
    rf"(?P<name>[a-z][a-z0-9_. -]{{0,40}}?)??(?P<worded>{_VERSION_WORDS})?{_NOTE}(?P<sign> ?(?::|==?) ?|[ @-]?)"
    rf"(?P<v>v|version )?(?P<number>{VERSION}|b?{BUILD}){_COMMIT_OR_REVISION}\.?(?=$|[ ,;/(]){_NOTE}"
    r"(?P<more> ?[,;&] ?(?:and )?| and | or | / |/(?=\d)| (?=[\w.-]+==|v?\d+\.\d))?"
)
_HEADING = re.compile(rf"(?P<name>[^:]*?){_VERSION_WORDS}{_NOTE}")
_SUBJECT_HEADINGS = frozenset({"version", "versions", "name and version", "version information"})
_PIP_SHOW_VERSION = re.compile(rf"\s{{1,20}}version: ({VERSION})\s")
# What follows the version in a list: conda's build and channel, or pip's location.
_LISTING_COLUMNS = re.compile(r" (?:[a-z0-9.]*_[\w.]*+(?: [\w./<>:-]+)?|\d+ [\w-]+|(?:[a-z]:)?/\S+)")
_DESCRIBED_TAG = re.compile(r"v[\w.-]{1,20}-g[0-9a-f]{7,40} (?=\d+\.\d)")  # printed before the version itself
_ANOTHER_NUMBER = re.compile(r"\d\.\d|\bb\d{3}")
_FROM_A_BRANCH = re.compile(r"\b(?:nightly|main|master|develop|pre-?release|top of tree)\b")
_PLAIN_RELEASE = re.compile(r"[\d.]+")


class Mention(NamedTuple):
    runtime: str
    number: str  # as written


class Statements:
    """Iterates over what a lower-case text states, in order."""

    def __init__(self, text: str, subject: str | None, packages: tuple[str, ...]) -> None:
        self.text = f"\n{text}\n"
        self.subject = subject
        self.ids, self.first_words = _vocabulary(packages)

    def __iter__(self) -> Iterator[Mention]:
        for match in _LINE.finditer(self.text):
            if match["word"] in self.first_words:
                mentions = self._read(_plain(match[1]), match.end())
                if mentions and not _introduced_with_doubt(self.text, match.start()):
                    yield from mentions

    def said(self) -> Iterator[Mention]:
        """The one kind of sentence that is as good as a statement: "I am using name 1.2"."""
        if (sentence := _USING.search(self.text)) and not DOUBT.search(sentence["rest"]):
            yield from self._statements(_plain(sentence["rest"].partition(". ")[0]), None, labelled=True)

    def upgraded_in_vain(self) -> Iterator[Mention]:
        """ "I upgraded to name 1.2, and it still fails" outdates the older versions that the text names."""
        if "still" in self.text or "same" in self.text:
            for found in islice(_UPGRADED.find_all(self.text), MAX_UPGRADES):
                if not DOUBT.search(found["result"]):
                    runtime = self._id(found["name"]) if found["name"] else self.subject
                    yield from self._statements(_plain(found["rest"]), runtime, labelled=True)

    def _read(self, line: str, end: int) -> list[Mention]:
        label, _, value = (part.strip() for part in line.partition(":"))
        if label == "name":
            runtime, shown = self._id(value), _PIP_SHOW_VERSION.match(self.text, end)
            return [Mention(runtime, shown[1])] if runtime and shown else []
        if label in _SUBJECT_HEADINGS:
            # Every tool prints "Version: 1.2", so that is nobody's.
            return self._statements(value, None) if value else self._answer(end, self.subject)
        if "version" in label and (heading := _HEADING.fullmatch(label)):
            runtime = self._id(heading["name"])
            if not runtime or DOUBT.search(label):
                return []
            return self._statements(value, runtime) if value else self._answer(end, runtime)
        return self._statements(line, None)

    def _answer(self, start: int, runtime: str | None) -> list[Mention]:
        """What stands under a heading, which may be a list."""
        mentions: list[Mention] = []
        for _ in range(MAX_ANSWER_LINES):
            answer = _ANSWER.match(self.text, start)
            if not answer or not (stated := self._statements(_plain(answer[1]), runtime)):
                break
            mentions += stated
            start, runtime = answer.end(), stated[-1].runtime
        return mentions

    def _statements(self, line: str, runtime: str | None, *, labelled: bool = False) -> list[Mention]:
        """Reads "name 1.2, 1.3, other 4.5". A number without a name belongs to the name before it."""
        line = _DESCRIBED_TAG.sub("", line)
        mentions = []
        position, labelled = 0, labelled or runtime is not None
        while statement := _STATEMENT.match(line, position):
            if statement["name"]:
                runtime = self._id(statement["name"])
            labelled = labelled or bool(statement["worded"])
            if runtime and (labelled or not _could_be_a_measurement(runtime, statement)):
                mentions.append(Mention(runtime, statement["number"]))
            position = statement.end()
            if not statement["more"]:
                break
        if not mentions or DOUBT.search(line):
            return []
        rest = line[position:]
        if rest and not _LISTING_COLUMNS.fullmatch(rest) and (not labelled or _ANOTHER_NUMBER.search(rest)):
            return []
        if len(mentions) == 1 and _PLAIN_RELEASE.fullmatch(mentions[0].number) and _FROM_A_BRANCH.search(line):
            return []  # "2.5 (nightly)" is not the release 2.5
        return mentions

    def _id(self, name: str) -> str | None:
        return self.ids.get(name) or self.ids.get(canonical_name(name))


@lru_cache(maxsize=64)
def _vocabulary(packages: tuple[str, ...]) -> tuple[dict[str, str], frozenset[str]]:
    """Ids by name, and the words with which a line worth reading starts."""
    ids = {canonical_name(package): package for package in packages} | ids_by_name()
    return ids, frozenset(re.findall(r"(?m)^[a-z]+", "\n".join((*ids, *_SUBJECT_HEADINGS))))


def _plain(line: str) -> str:
    if "*" in line and _WILDCARD.search(line):
        return ""
    for mark, plain in _MARKUP.items():  # several times as fast as `translate`
        line = line.replace(mark, plain)
    return " ".join(line.split())


def _could_be_a_measurement(runtime: str, statement: re.Match[str]) -> bool:
    """A benchmark's "name: 35.2" reads like a version, unless we know how that runtime is numbered."""
    entry = catalogue().get(runtime)
    if not entry or entry.releases or statement["v"] or "==" in statement["sign"]:
        return False
    return statement["number"].replace(".", "", 1).isdigit()


def _introduced_with_doubt(text: str, line_start: int) -> bool:
    """Whether the line follows one like "It worked with:", directly or further down the same list."""
    lines = text[max(0, line_start - 400) : line_start].splitlines()
    for line in reversed(lines):
        if line.rstrip("* ").endswith(":") or line.startswith("#"):
            return bool(DOUBT.search(line))
        if line.strip("` ") not in ("", "text") and not _ANOTHER_NUMBER.search(line):
            break
    return False
