import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from bot.diagnose.builtin import builtin_directory
from bot.diagnose.rules.json_schema import json_schema
from bot.diagnose.rules.loader import load_rules
from bot.diagnose.rules.rule import Rule
from bot.triage.config import Config
from tests.support.rules import knowledge, load, rule_file

SCHEMAS = Path(__file__).parents[3] / "schemas"


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        (rule_file().replace("workaround", "workarond"), 7, "`workarond`: unknown key; did you mean `workaround`?"),
        (rule_file(match=[{"mesage": "x"}]), 6, "`match.mesage`: unknown key; did you mean `message`?"),
        (rule_file(match=[{"message": {"regex": "a(?=b)"}}]), 6, "RE2 rejects this regex (invalid perl operator"),
        (rule_file(match=[{"message": {"regex": "a*"}}]), 6, "matches the empty string"),
        (rule_file(match=[{"message": {"any": ["x", " "]}}]), 6, "matches the empty string"),
        (rule_file(match=[{"mentions": "widget"}]), 5, "`mentions` alone would match any crash"),
        (rule_file(match=[{}]), 6, "needs at least one of"),
        (rule_file(match=[]), 5, "`match`: must not be empty"),
        (rule_file(examples=None), 1, "`examples`: is required"),
        (rule_file(certainty="sure"), 4, "'confirmed', 'suspected', 'unknown' or 'symptom'"),
        (rule_file("Not An Id"), 1, "lower-case letters"),
        (rule_file(fixed_in={"widget": "soon"}), 11, "must be a release"),
        (rule_file(sources=["javascript:alert(1)"]), 11, "must be an http(s) URL"),
        (rule_file() + "title: again\n", 10, "duplicate key `title`"),
        ("id: &a x\ntitle: *a\n", 2, "aliases are not allowed"),
        ("id: x\n  title: y\n", 2, "not valid YAML"),
        ("match:\n\t- x\n", 2, "indent with spaces, not tabs"),
        ("```yaml\nid: x\n```\n", 1, "remove the Markdown fence"),
        ("- id: x\n", 1, "one mapping"),
        ("id: a\n---\nid: b\n", 3, "one mapping"),
        ("id: " + "[" * 50 + "]" * 50, 1, "nested too deeply"),
        ("#" * 300_000, 1, "larger than 256 KB"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_broken_file_is_named_with_its_line_and_the_rest_loads(text, line, fault):
    loaded = load(text, rule_file("other"))
    (problem,) = loaded.problems
    assert (problem.file, problem.line) == ("rule-0.yml", line)
    assert fault in problem.fault
    assert [rule.id for rule in loaded.rules] == ["other"]


@pytest.mark.parametrize("advice", ["Run `pip install {name}`.", "See https://example.org/{name}.", "[Docs](/{name})"])
def test_a_capture_may_not_fill_a_url_or_an_install_command(advice):
    (problem,) = load(rule_file(match=[{"message": {"regex": r"no (?P<name>\w+)"}}], workaround=advice)).problems
    assert "a URL or an install command" in problem.fault


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(encoding):
    saved = ("\n" + rule_file() + "\n").replace("\n", "\r\n").encode(encoding)
    assert load_rules([("rule.yml", saved)]).rules == load(rule_file()).rules


def test_no_break_spaces_capitals_and_empty_keys_read_like_a_clean_file():
    typed = rule_file(certainty="Confirmed").replace(": ", ":\u00a0") + "labels:\n"
    assert load(typed).rules == load(rule_file()).rules


def test_versions_stay_strings():
    assert load(rule_file() + "fixed_in: {widget: 2.10}\n").rules[0].fixed_in == {"widget": "2.10"}


def test_a_second_file_with_the_same_id_is_skipped():
    loaded = load(rule_file(), rule_file(title="other"))
    assert len(loaded.rules) == 1
    assert "also used by rule-0.yml" in loaded.problems[0].fault


def test_an_override_changes_only_what_it_gives():
    base = knowledge(rule_file(workaround_by_runtime={"vllm": "Theirs."})).rules
    assert base["widget-frozen"].capture_names == set()  # what a rule in use has cached is not one of its keys
    (rule,) = load("id: widget-frozen\nworkaround: Ours.\n", base=base).rules
    assert (rule.workaround, rule.workaround_by_runtime, rule.match) == ("Ours.", {}, base["widget-frozen"].match)


def test_an_override_of_a_misspelt_id_names_the_nearest():
    (problem,) = load("id: widget-frozn\nworkaround: Ours.\n", base=knowledge(rule_file()).rules).problems
    assert "did you mean `widget-frozen`?" in problem.fault


@pytest.mark.parametrize(("name", "model"), [("rule", Rule), ("config", Config)])
def test_the_published_schema_is_current(name, model):
    assert json.loads((SCHEMAS / f"{name}.json").read_text()) == json_schema(model), "run `make schemas`"


def test_the_published_schema_agrees_with_the_loader():
    validator = jsonschema.Draft202012Validator(json_schema(Rule))
    for file in builtin_directory().rglob("*.yml"):
        assert validator.is_valid(yaml.load(file.read_bytes(), yaml.CSafeLoader)), file
    assert validator.is_valid({"id": "an-override", "workaround": "Ours."})
    assert not validator.is_valid(yaml.safe_load(rule_file(examples=None)))
    assert not validator.is_valid(yaml.safe_load(rule_file(match=[{"mesage": "x"}])))
