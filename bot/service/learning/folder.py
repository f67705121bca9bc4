"""The folder that drafts are saved in. A file's first line holds a checksum, which shows whether a person edited it."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from bot.diagnose.authoring.draft import Draft
from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.rules.loader import load_rules, rule_files
from bot.diagnose.rules.rule import Rule
from bot.errors import InputError
from bot.text.decode import decode_text


@dataclass(frozen=True, slots=True)
class DraftFolder:
    path: Path | None = None
    written: tuple[Rule, ...] = ()  # or changed, by people
    untouched: tuple[Rule, ...] = ()  # drafts of an earlier run
    problems: tuple[str, ...] = ()

    @classmethod
    def open(cls, path: Path) -> "DraftFolder":
        try:
            path.mkdir(parents=True, exist_ok=True)
            files = dict(rule_files(path))
        except OSError as error:
            raise InputError(f"cannot use {error.filename or path}: {error.strerror}") from None
        loaded = load_rules(files.items(), builtin_knowledge().rules)
        written, untouched = list[Rule](), list[Rule]()
        for rule in loaded.rules:
            name = loaded.documents[rule.id].file
            is_draft = Path(name) == path / f"{rule.id}.yml" and _is_untouched(files[name])
            (untouched if is_draft else written).append(rule)
        return cls(path, tuple(written), tuple(untouched), tuple(map(str, loaded.problems)))

    def may_write(self, rule_id: str) -> bool:
        """An edit may have broken the file or given it another id, and a renamed file still holds the id."""
        if any(rule.id == rule_id for rule in self.written):
            return False
        is_new = self.path is None or not (self.path / f"{rule_id}.yml").exists()
        return is_new or any(rule.id == rule_id for rule in self.untouched)

    def save(self, draft: Draft) -> Path | None:
        if self.path is None:
            return None
        file = self.path / f"{draft.id}.yml"
        part = file.with_suffix(".part")  # half a file would look like a person's edit
        try:
            part.write_text(_header(draft.yaml) + "\n" + draft.yaml, encoding="utf-8", newline="\n")
            return part.replace(file)
        except OSError as error:
            raise InputError(f"cannot write {file}: {error.strerror}") from None


def _header(text: str) -> str:
    checksum = hashlib.sha256(text.encode()).hexdigest()[:12]
    return f"# Drafted by `dejacrash learn`, which leaves this file alone once it is edited ({checksum})."


def _is_untouched(content: bytes) -> bool:
    header, _, text = decode_text(content).replace("\r\n", "\n").partition("\n")
    return header == _header(text)
