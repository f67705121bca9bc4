"""A repository's own config and rules, read from its default branch."""

import hashlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from cachetools import LRUCache

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.documents import Document, DocumentError, Problem, read_document
from bot.diagnose.rules.loader import RULE_SUFFIXES, LoadedRules, load_rules
from bot.diagnose.rules.schema import did_you_mean
from bot.github.repository import FileEntry, Repository
from bot.report.runtimes import known_runtimes, runtime_id
from bot.triage.config import CONFIG_PATH, RULES_PATH, Config
from bot.triage.reply.body import GIT_HISTORY

MAX_RULE_FILES = 500
_CACHED_REPOSITORIES = 200


@dataclass(frozen=True, slots=True)
class _RuleFiles:
    contents: dict[FileEntry, bytes]  # an entry holds the blob's SHA, so a push makes a new key
    base: Knowledge
    loaded: LoadedRules
    knowledge: Knowledge


_cache: LRUCache[int, _RuleFiles] = LRUCache(_CACHED_REPOSITORIES)
_cache_lock = threading.Lock()


@dataclass
class Customisation:
    """Good for one pass. Nothing is requested until it is needed."""

    repo: Repository
    base: Knowledge = field(default_factory=builtin_knowledge)
    _beside_config: set[str] | None = field(default=None, init=False)  # the paths in its folder, if that was listed

    @property
    def config(self) -> Config:
        """The defaults, when the file is missing or broken."""
        return self._config[0]

    @property
    def config_is_broken(self) -> bool:
        return bool(self._config[2])

    @cached_property
    def knowledge(self) -> Knowledge:
        known, config = self._rule_files.knowledge, self.config
        if not (config.runtimes or config.disabled_rules):
            return known
        return known.only(lambda rule: config.enables(rule, own=rule.id in self.own_rules.documents))

    @property
    def own_rules(self) -> LoadedRules:
        return self._rule_files.loaded

    @property
    def rules_hash(self) -> str:
        return hashlib.sha256(repr(self._entries).encode()).hexdigest()

    @property
    def problems(self) -> list[Problem]:
        too_many = [
            Problem(each.path, 1, f"only {MAX_RULE_FILES} rule files are read")
            for each in self._entries[MAX_RULE_FILES:][:1]
        ]
        return [*self._config[2], *self._unknown_names(), *self.own_rules.problems, *too_many]

    def _unknown_names(self) -> list[Problem]:
        """These do not break the config: a rule may have been renamed since it was written."""
        config, document, _ = self._config
        rules = self._rule_files.knowledge.rules
        runtimes = known_runtimes() | {rule.runtime for rule in rules.values()}
        checks = (
            ("disabled_rules", config.disabled_rules, set(rules)),
            ("trusted_rules", config.trusted_rules, {*rules, GIT_HISTORY}),
            ("runtimes", config.runtimes, runtimes),
        )
        return [
            document.problem((key, index), f"`{key}`: there is no `{name}`{did_you_mean(name, known)}")
            for key, names, known in checks
            for index, name in enumerate(names)
            if name not in known and runtime_id(name) not in known
        ]

    @cached_property
    def _config(self) -> tuple[Config, Document, tuple[Problem, ...]]:
        for path in self._config_paths():
            if (content := self.repo.file(path)) is not None:
                try:
                    document = read_document(path, content)
                    return document.validate(Config), document, ()
                except DocumentError as error:
                    return Config(), Document(path, {}), error.problems
        return Config(), Document(CONFIG_PATH, {}), ()

    def _config_paths(self) -> Iterator[str]:
        yield CONFIG_PATH
        # One request tells of both the other spelling and the rules, and most repositories have neither.
        self._beside_config = self.repo.paths_in(CONFIG_PATH.rpartition("/")[0])
        yield from self._beside_config & {CONFIG_PATH.replace(".yml", ".yaml")}

    @cached_property
    def _entries(self) -> list[FileEntry]:
        if self._beside_config is not None and RULES_PATH not in self._beside_config:
            return []
        entries = (entry for entry in self.repo.folder(RULES_PATH) if entry.path.endswith(RULE_SUFFIXES))
        return sorted(entries, key=lambda entry: entry.path)

    @cached_property
    def _rule_files(self) -> _RuleFiles:
        entries = self._entries[:MAX_RULE_FILES]
        with _cache_lock:
            cached = _cache.get(self.repo.id)
        if cached is None or list(cached.contents) != entries or cached.base is not self.base:
            known = cached.contents if cached else {}
            contents = {entry: known.get(entry) or self.repo.file(entry.path) or b"" for entry in entries}
            loaded = load_rules(((entry.path, content) for entry, content in contents.items()), self.base.rules)
            cached = _RuleFiles(contents, self.base, loaded, self.base.extended(loaded.rules))
        if entries:
            with _cache_lock:
                _cache[self.repo.id] = cached
        return cached
