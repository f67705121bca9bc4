"""`--source`."""

import json

import pytest

from tests.support.histories import LOADER, History, day, loader, traceback
from tests.support.processes import run


def test_each_issue_of_a_file_sees_the_history_of_its_day(tmp_path):
    history = History()
    first = history.commit(0, {LOADER: loader(), "CODEOWNERS": "* @acme/models"}, tag="v1.0.0")
    fix = history.commit(100, {LOADER: loader("size = config.context")}, "Use the context's size (#77)")
    issue = {"repo": "acme/widget", "body": traceback(version="1.0.0")}
    rows = [issue | {"number": number, "created_at": day(number).isoformat()} for number in (50, 150)]
    (tmp_path / "issues.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = run("scan", "issues.jsonl", "--source", str(history.git.on_disk()), "--json", "--jobs", "2", cwd=tmp_path)
    early, late = map(json.loads, done.stdout.splitlines())
    assert early["origin"] == late["origin"] == {"path": LOADER, "line": 3, "commit": first}
    assert late["owners"] == ["@acme/models"]
    assert (early["leads"], late["leads"]) == ([], [{"kind": "fixed", "commit": fix, "pull": 77, "release": None}])


@pytest.mark.parametrize("folder", ["missing", ".", "log.txt"])
def test_a_bad_source_is_one_line(tmp_path, folder):
    (tmp_path / "log.txt").write_text(traceback())
    done = run("analyze", "log.txt", "--source", folder, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert "the source" in line
