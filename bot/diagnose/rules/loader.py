"""Rule files to rules. A broken file is skipped and reported; the rest works."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bot.diagnose.rules.documents import Document, DocumentError, Problem, read_document
from bot.diagnose.rules.rule import Rule
from bot.diagnose.rules.schema import did_you_mean
from bot.diagnose.status.documents import status_documents

RULE_SUFFIXES = (".yml", ".yaml")
# A built-in variant would hide the repository's own words, or have examples that its own conditions turn away.
_VARIANTS_DEPEND_ON = frozenset(
    {"title", "cause", "steps", "workaround", "workaround_by_runtime", "sources", "match", "unless"}
)


@dataclass(frozen=True, slots=True)
class LoadedRules:
    rules: tuple[Rule, ...]
    documents: Mapping[str, Document]  # by rule id, for pointing at a line
    problems: tuple[Problem, ...]


def status_rules(*, trusted: bool = False) -> LoadedRules:
    """The rules that decode status codes. Raises DocumentError, since the tables are the bot's own."""
    documents = {document.data["id"]: document for document in status_documents()}
    return LoadedRules(tuple(each.validate(Rule, trusted=trusted) for each in documents.values()), documents, ())


def rule_files(path: Path) -> Iterator[tuple[str, bytes]]:
    """The names and contents of one file, or of all rule files under a folder."""
    files = sorted(file for file in path.rglob("*") if file.suffix in RULE_SUFFIXES) if path.is_dir() else [path]
    return ((str(file), file.read_bytes()) for file in files)


def load_rules(
    files: Iterable[tuple[str, bytes]], base: Mapping[str, Rule] | None = None, *, trusted: bool = False
) -> LoadedRules:
    """A file with the id of a rule in `base` overrides only the keys that it gives."""
    rules, documents, problems = [], dict[str, Document](), list[Problem]()
    for name, content in files:
        try:
            document = read_document(name, content)
            rule = document.validate(Rule, _inherited(document, base or {}), trusted=trusted)
        except DocumentError as error:
            problems += error.problems
            continue
        if first := documents.get(rule.id):
            problems.append(document.problem(("id",), f"the id `{rule.id}` is also used by {first.file}"))
            continue
        rules.append(rule)
        documents[rule.id] = document
    return LoadedRules(tuple(rules), documents, tuple(problems))


def _inherited(document: Document, base: Mapping[str, Rule]) -> dict[str, object]:
    rule_id = document.data.get("id")
    if not base or not isinstance(rule_id, str):
        return {}
    if rule_id not in base:
        if document.data.keys().isdisjoint({"match", "examples", "certainty"}):
            fault = f"there is no rule `{rule_id}` to override, and a new rule needs `match`"
            raise DocumentError(document.problem(("id",), fault + did_you_mean(rule_id, base)))
        return {}
    inherited = {name: getattr(base[rule_id], name) for name in Rule.model_fields}
    if not document.data.keys().isdisjoint({"steps", "workaround"}):
        # These belong to the built-in advice, and would hide the repository's own.
        del inherited["steps"], inherited["workaround"], inherited["workaround_by_runtime"], inherited["redundant_if"]
    if not _VARIANTS_DEPEND_ON.isdisjoint(document.data):
        del inherited["variants"]
    return inherited
