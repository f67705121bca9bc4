"""Rules and crashes made to order."""

import yaml

from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.loader import load_rules
from bot.extract import Crash, Frame


def rule_file(rule_id="widget-frozen", **fields):
    rule = {
        "id": rule_id,
        "title": "the sprocket registry is frozen too early",
        "runtime": "widget",
        "certainty": "confirmed",
        "match": [{"message": "sprocket registry was frozen"}],
        "workaround": "Load adapters before calling `freeze()`.",
        "examples": ["RuntimeError: the sprocket registry was frozen"],
    }
    return yaml.safe_dump({key: value for key, value in (rule | fields).items() if value is not None}, sort_keys=False)


def load(*files, base=None):
    return load_rules(((f"rule-{index}.yml", text.encode()) for index, text in enumerate(files)), base)


def knowledge(*files):
    loaded = load(*files)
    assert loaded.problems == ()
    return Knowledge().extended(loaded.rules)


def subject(message="", kind="RuntimeError", frames=(), context="", report=""):
    frames = tuple(Frame(name, file="/srv/app/gears.py") for name in frames)
    return Subject(Crash("test", kind, message, frames, next(iter(frames), None), context=context), report)
