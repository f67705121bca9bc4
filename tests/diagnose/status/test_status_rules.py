import pytest

from bot.diagnose.authoring.check import check_rule, check_rules, example_report
from bot.diagnose.builtin import builtin_directory, builtin_knowledge
from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.loader import load_rules, status_rules
from bot.report.runtimes import known_runtimes
from tests.support.rules import rule_file

LOADED = status_rules()
DECODER = Knowledge().extended(LOADED.rules)
EXECUTORCH = "Repository: pytorch/executorch\n"


def matched(text, knowledge=DECODER):
    cause = diagnose(example_report(text), knowledge).primary_cause
    return cause and cause.match


@pytest.mark.parametrize("rule", LOADED.rules, ids=lambda rule: rule.id)
def test_every_code_is_read_in_every_wording(rule):
    assert list(check_rule(rule, LOADED.documents[rule.id], DECODER)) == []
    assert rule.runtime in known_runtimes()
    assert all(len(step.do.split()) <= 25 for step in rule.steps)


def test_no_code_replaces_a_written_rule():
    assert DECODER.rules.keys().isdisjoint(file.stem for file in builtin_directory().rglob("*.yml"))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{EXECUTORCH}RuntimeError: loading failed with error 20", "OperatorMissing"),
        (f"{EXECUTORCH}RuntimeError: loading failed with error 0x20", "NotFound"),
        (f"{EXECUTORCH}RuntimeError: loading failed with error 32", "NotFound"),
        (f"{EXECUTORCH}RuntimeError: loading failed with error 0x32", "DelegateInvalidHandle"),
        (f"{EXECUTORCH}Title: The iOS demo gives error 35 when it loads my model\n", "InvalidProgram"),
        ("Process finished with exit code -1073741515", "STATUS_DLL_NOT_FOUND"),
        ("The worker exited with code 3221225781", "STATUS_DLL_NOT_FOUND"),
        ("RuntimeError: child died: 0xc0000135", "STATUS_DLL_NOT_FOUND"),
        ("System.DllNotFoundException: Unable to load DLL 'nova' (0x8007045A)", "ERROR_DLL_INIT_FAILED"),
        ("vkAllocateMemory failed -2", "VK_ERROR_OUT_OF_DEVICE_MEMORY"),
        ("[ERROR] [Qnn ExecuTorch]: qnn_graph_execute failed. Error 1002", "QNN_COMMON_ERROR_MEM_ALLOC"),
    ],
)
def test_the_wording_decides_the_base(text, name):
    assert f" is `{name}`: " in matched(text).rule.title


@pytest.mark.parametrize(
    "error",
    [
        "RuntimeError: loading failed with error 14",  # no code in decimal, and not written as hex
        "RuntimeError: loading failed with error 1",
        "RuntimeError: Got non-zero exit code 32 from the compiler",
        "RuntimeError: shape error: 32 channels were expected",
        "KeyError: 18",
        "OSError: [Errno 22] Invalid argument",
        'Error Domain=NSPOSIXErrorDomain Code=22 "Invalid argument"',
    ],
)
def test_a_number_that_may_be_anyones_is_left_alone(error):
    assert example_report(EXECUTORCH + error).primary
    assert matched(EXECUTORCH + error) is None


def test_the_stage_changes_the_meaning():
    match = matched(f"{EXECUTORCH}RuntimeError: Kernel registration failed with error 18")
    assert "registered twice" in match.variant.title


def test_a_name_that_the_log_prints_is_no_news():
    assert matched("RuntimeError: VK_ERROR_DEVICE_LOST").redundant
    assert not matched("vkQueueSubmit failed -4").redundant


def test_a_written_symptom_wins_with_fewer_conditions():
    log = f"{EXECUTORCH}RuntimeError: the frobnicator failed with error 0x25"
    ours = load_rules([("a.yml", rule_file(certainty="symptom", match=[{"message": "frob"}]).encode())]).rules
    builtin = builtin_knowledge()
    assert matched(log, builtin).rule.id == "executorch-status-out-of-resources"
    assert matched(log, builtin.extended(ours)).rule is ours[0]
    assert {each for each in builtin.rules if builtin.is_last_resort(each)} == DECODER.rules.keys()


def test_a_repository_can_override_a_codes_advice():
    builtin = builtin_knowledge()
    loaded = load_rules([("a.yml", b"id: executorch-status-operator-missing\nworkaround: Ours.")], builtin.rules)
    assert check_rules(loaded, builtin) == []
    match = matched(f"{EXECUTORCH}Title: Load failed: 20\n", builtin.extended(loaded.rules))
    assert [step.do for step in match.rule.all_steps] == ["Ours."]
