import json

from click.testing import CliRunner

from evaluation.__main__ import evaluate
from tests.support import crashes


def measure(tmp_path, *cases):
    (tmp_path / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    return CliRunner().invoke(evaluate, [str(tmp_path / "cases.jsonl")])


def test_the_projects_own_labels_hold():
    done = CliRunner().invoke(evaluate, [])
    assert done.exit_code == 0, done.output
    assert "reply fits" in done.output


def test_each_kind_of_miss_is_listed_and_fails_the_run(tmp_path):
    wrong = {"message": "gears", "culprit": "shift", "rule": "", "reply": False, "avoids": ["iOS"], "group": "a"}
    done = measure(
        tmp_path,
        {"body": crashes.CONFIRMED, "expected": wrong},
        {"body": crashes.CONFIRMED, "expected": {"crash": False, "group": "b"}},
        {"body": crashes.QUESTION, "expected": {"group": "a"}},
    )
    missed = {line.partition(": ")[0] for line in done.output.splitlines() if ": got " in line}
    reading = {"crash found", "no false crash", "message", "culprit", "twins merged", "others apart"}
    assert (done.exit_code, missed) == (1, reading | {"rule", "speaks or not", "reply fits"})


def test_a_faulty_label_is_named(tmp_path):
    done = measure(tmp_path, {"body": "", "expected": {"mesage": "x"}})
    assert (done.exit_code, "line 1: `expected.mesage`" in done.output) == (2, True)
