import json
import subprocess

import pytest

from bot.diagnose.rules.loader import load_rules
from bot.source.git import Git
from bot.source.verification import verify_rules
from tests.support.processes import run
from tests.support.rules import rule_file

BEFORE = """
fail("no kernel for operator %s", name);
fail("the arena has been exhausted");
// the driver then says "device was lost on submit"
if (StrContains(dlerror(), "cannot open shared object file")) return;
"""
NOW = """
fail("cannot find a kernel for %s", name);
fail("the arena has "
     "been exhausted");
// was: no kernel for operator
"""


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("code")
    git(folder, "init")
    for code in (BEFORE, NOW):
        (folder / "runtime.cpp").write_text(code)
        (folder / "runtime_test.cpp").write_text(BEFORE)  # a test keeps no text alive
        git(folder, "add", ".")
        git(folder, "commit", "-m", "Change the errors")
    return folder


@pytest.mark.parametrize(
    ("match", "state"),
    [
        ({"message": "the arena has been exhausted"}, "present"),
        ({"message": "no kernel for operator"}, "gone"),
        ({"message": {"regex": r"(?i)^no kernels? for x|no kernel for operator (?P<op>[\w:)|]+)"}}, "unknown"),
        ({"message": {"regex": r"(?i)^no kernel for operators? (?P<op>[\w:)|]+)"}}, "gone"),
        ({"message": {"regex": r"(no kernel for operator|cannot find a kernel for) \w+"}}, "present"),
        ({"message": {"regex": r"(no kernel for operator )?\d+"}}, "unknown"),
        ({"message": "the arena has been exhausted", "context": "no kernel for operator"}, "gone"),
        ([{"message": "no kernel for operator"}, {"frames": "lookup_kernel"}], "unknown"),
        ({"message": "device was lost on submit"}, "unknown"),
        ({"message": "cannot open shared object file"}, "unknown"),
    ],
)
def test_text_is_gone_only_if_the_code_once_had_it(checkout, match, state):
    rules = load_rules([("a.yml", rule_file(match=match).encode())]).rules
    assert [each.state for each in verify_rules(rules, Git(checkout))] == [state]


@pytest.mark.parametrize(("fixed_in", "status"), [({}, 1), ({"widget": "2.0"}, 0)])
def test_a_stale_rule_fails_unless_it_has_a_fix(checkout, tmp_path, fixed_in, status):
    rule = rule_file(id="old", runtime="widget", match={"message": "no kernel for operator"}, fixed_in=fixed_in)
    (tmp_path / "old.yml").write_text(rule)
    done = run("rules", "verify", "--source", str(checkout), "--runtime", "widget", "--knowledge", ".", cwd=tmp_path)
    assert done.returncode == status
    assert 'old: "no kernel for operator" was in runtime.cpp at ' in done.stdout


def test_a_bare_repositorys_name_gives_the_runtime(checkout, tmp_path):
    git(tmp_path, "clone", "--bare", str(checkout), "executorch.git")
    done = run("rules", "verify", "--source", "executorch.git", "--json", cwd=tmp_path)
    assert {each["id"]: each["state"] for each in json.loads(done.stdout)}["executorch-missing-operator"] == "unknown"


def test_a_wrong_source_or_runtime_is_named(checkout, tmp_path):
    git(tmp_path, "clone", "--depth=1", checkout.as_uri(), "mlx")
    for arguments, fault in [
        ([checkout], "give --runtime"),
        ([checkout, "--runtime", "executorh"], "did you mean `executorch`"),
        ([tmp_path], "not a git repository"),
        ([tmp_path / "mlx"], "shallow"),
    ]:
        done = run("rules", "verify", "--source", *map(str, arguments), cwd=tmp_path)
        assert (done.returncode, fault in done.stderr) == (2, True), done.stderr
