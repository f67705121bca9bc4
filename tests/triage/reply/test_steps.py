import pickle
import re
from pathlib import Path

import pytest

from bot.diagnose.diagnosis import diagnose
from bot.extract.data_files import read_data_file
from bot.report.decisions import Decisions
from bot.report.environment.model import Environment
from bot.report.environment.vocabulary import vocabulary
from bot.report.reading import read_thread
from bot.report.thread import Comment, Issue
from bot.triage.reply import guards
from bot.triage.reply.compose import compose_reply
from tests.support import crashes
from tests.support.rules import knowledge, load, rule_file

ERROR = "```\nRuntimeError: the sprocket registry was frozen\n```"


def reply(steps, words="", *, asked=False, rule=None, known=None, muted=(), **issue):
    known = known or knowledge(rule_file(workaround=None, steps=steps, **(rule or {})))
    report = read_thread(Issue(f"{words}\n\n{ERROR}", author="reporter", **issue))
    return compose_reply(diagnose(report, known), Decisions(whole_thread=asked), muted=muted)


def visible(reply):
    return re.sub(r"(?s)<details>.*?</details>", "", "\n".join(reply.sections))


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        ({"facts": {"os": "windows"}}, "OS: Windows 11", "OS: Ubuntu 24.04"),
        ({"facts": {"pasted": "nccl-debug"}}, "a:1:1 [0] NCCL INFO Bootstrap", ""),
        ({"settings": {"--gear-share": ">=0.95"}}, "`run --gear_share=0.99`", "`run --gear-share 0.9`"),
        ({"settings": {"units": "CPU_ONLY"}}, "`load(units=ct.Unit.CPU_ONLY)`", "`load(units=ct.Unit.ALL)`"),
        ({"settings": {"-DUSE_GEARS": "on"}}, "`cmake -DUSE_GEARS=1 ..`", "`cmake -DUSE_GEARS=OFF ..`"),
        ({"settings": {"eager_mode": True}}, "`run --eager-mode --log`", "`config: eager_mode=False`"),
        ({"versions": {"torch": ">=2.4,<2.6"}}, "torch==2.5.1+cu124", "torch==2.6.0rc1"),
        ({"versions": {"ios": "<18"}}, "OS Version: iPhone OS 17.4", "OS Version: iPhone OS 18.1"),
    ],
)
def test_when_and_unless(condition, holds, fails):
    needs, avoids = [{"do": "Thaw it.", "when": condition}], [{"do": "Thaw it.", "unless": condition}]
    assert "Thaw it." in visible(reply(needs, holds))
    assert "Thaw it." not in reply([*needs, "Wait."], fails).body()
    assert "Thaw it." in visible(reply(avoids, fails))
    assert not reply(avoids, holds)


def test_a_step_for_an_unknown_platform_is_folded_under_its_name():
    steps = [{"do": "Thaw it.", "when": {"facts": {"os": ["windows", "linux"]}}}, "Wait."]
    assert "Thaw" not in visible(reply(steps))
    assert "On Windows or Linux: Thaw it." in reply(steps).body()


def test_two_steps_are_shown_only_if_they_are_short():
    assert visible(reply(["One.", "Two.", "Three."])).strip().endswith("- One.\n- Two.")
    long = reply(["One " * 25, "Two " * 25])
    assert "Two" not in visible(long)
    assert "Two" in long.body()


@pytest.mark.parametrize(
    ("step", "words", "shown"),
    [
        ("Add `--eager-mode`.", "`run --eager-mode`", False),
        ("Add `--eager-mode`.", "`config: eager_mode=False`", True),
        ("Set `GEAR_CACHE=0`.", "```\nexport GEAR_CACHE=0\n```", False),
        ("Set `GEAR_CACHE=0`.", "```\nexport GEAR_CACHE=1\n```", True),
        ("Set `GEAR_CACHE=0`.", "```\n# export GEAR_CACHE=0\n```", True),
        ("Set `GEAR_CACHE=0`.", "```\nHint: you can set GEAR_CACHE=0\n```", True),
        ("Use `gears=8`, or `--num-gears 8`.", "`run --num-gears 8`", False),
        ("Run `gear-sync -u`.", "`python -u run.py`", True),
        ("Update `gear-firmware`.", "I tried another gear-firmware.", True),
        ("Lower `--gear-count`.", "`run --gear-count 8`", True),
        ("Remove `--eager-mode`.", "`run --eager-mode`", True),
        ("List them with `gear-dump FILE`.", "```\n$ gear-dump a.bin | head\n```", False),
        ("List them with `gear-dump --all FILE`.", "```\n$ gear-dump a.bin\n```", True),
        ("Call `thaw_all()`.", "```\nregistry.thaw_all()\n```", False),
        ("Call `thaw_all()`.", "I already tried thaw_all() first.", False),
        ("Call `thaw_all()`.", "I tried a restart. What is thaw_all()?", True),
    ],
)
def test_a_step_that_was_taken_is_dropped(step, words, shown):
    assert bool(reply([step], words)) is shown


def test_a_setting_inside_the_error_was_not_tried():
    known = knowledge(rule_file(workaround="Set `GEAR_CACHE=0`."))
    body = crashes.python_crash("RuntimeError: the sprocket registry was frozen (GEAR_CACHE=0 skips it)")
    assert compose_reply(diagnose(read_thread(Issue(body)), known))


@pytest.mark.parametrize("guard", read_data_file(Path(guards.__file__).with_suffix(".yml")))
def test_a_guard_drops_its_step_only_against_the_facts(guard):
    output = vocabulary()["pasted"].values[guard["asks_for"]].examples[0] if "asks_for" in guard else ""
    elsewhere = Environment(output or "Platform: Web\n\nArchitecture: riscv64\n\nGPU: Mali\n\nLanguage: Dart")
    assert guards.is_out_of_place(guard["example"], elsewhere)
    assert not guards.is_out_of_place(guard["example"], Environment(""))


def test_another_platform_in_brackets_does_not_drop_a_step():
    assert reply(["Link it with `--whole-archive` (`-force_load` on iOS)."], "OS: Android")
    assert reply(["Look in `nvidia-smi` (on AMD, `amd-smi`)."], "GPU: Radeon RX 7600")


def test_looking_further_waits_unless_a_fact_narrows_it():
    step = {"do": "Post the log.", "look_further": True}
    assert "look further" in reply([step]).held_back[0]
    assert "Post the log." in visible(reply([step], asked=True))
    assert "Post the log." in visible(reply([step | {"when": {"facts": {"os": "linux"}}}], "OS: Debian"))


def test_a_title_that_decodes_a_status_needs_no_opening():
    title = "Status `0x14` is `OperatorMissing`: a kernel is not linked"
    told = visible(reply(["Link it."], rule={"title": title}))
    assert told.startswith("**Status `0x14` is `OperatorMissing`:** a kernel is not linked.")


def test_a_fix_is_told_with_no_step_left():
    steps, rule = ["Add `--eager-mode`."], {"fixed_in": {"widget": "2.0"}}
    assert "fixed in widget 2.0" in visible(reply(steps, "`run --eager-mode`", rule=rule))


def test_the_repositorys_own_people_get_a_cause_without_steps():
    told = visible(reply(["Thaw it."], by_member=True))
    assert "frozen too early" in told
    assert "Thaw" not in told
    assert not reply(["Thaw it."], rule={"certainty": "symptom"}, by_member=True)


def test_an_answer_to_the_step_does_not_change_it():
    steps, answer = ["Add `--eager-mode`.", "Wait."], (Comment(1, "I tried `--eager-mode`.", "reporter"),)
    assert reply(steps, comments=answer).body() == reply(steps).body()
    assert "eager" not in visible(reply(steps, comments=answer, asked=True))


def test_a_second_cause_in_the_same_post_is_folded_whole():
    known = knowledge(rule_file(), rule_file("widget-oil", title="no oil", match={"message": "the oil ran out"}))
    told = reply(None, "```\nValueError: the oil ran out at noon\n```\n\nAnd:", known=known)
    assert len(told.rules) == 2
    assert visible(told).count("The likely cause") == 1
    assert "details>" not in visible(told)


def test_a_muted_rule_speaks_only_on_request():
    assert "rejecting" in reply(["Thaw it."], muted={"widget-frozen"}).held_back[0]
    assert reply(["Thaw it."], muted={"widget-frozen"}, asked=True)


@pytest.mark.parametrize(
    ("built_in", "own"), [({"workaround": None, "steps": ["Old."]}, "workaround: New."), ({}, "steps: [New.]")]
)
def test_an_override_replaces_advice_of_either_form(built_in, own):
    base = knowledge(rule_file(**built_in))
    known = base.extended(load(f"id: widget-frozen\n{own}\n", base=base.rules).rules)
    assert visible(reply(None, known=known)).strip().endswith("**\nNew.")


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"unless": {"facts": {"os": "windwos"}}}, "did you mean `windows`?"),
        ({"unless": {"facts": {"acelerator": "amd"}}}, "did you mean `accelerator`?"),
        ({"unless": {"versions": {"vllm": "1.2"}}}, "must be a range"),
        ({"unless": {"settings": {"--share": ">=most"}}}, "must be a number"),
        ({"match": {"facts": {"os": "linux"}}}, "`facts` alone would match any crash"),
        ({"steps": ["Wait."]}, "not both"),
        ({"unless": {"message": {"regex": "(" * 2000 + "a" + ")" * 2000}}}, "groups"),
        ({"unless": {"message": [{"regex": f"a{n}"} for n in range(501)]}}, "at most 500 regexes"),
    ],
)
def test_a_slip_in_a_rule_is_named(fields, fault):
    assert fault in str(load(rule_file(**fields)).problems[0])


def test_a_report_can_be_pickled_once_it_is_read():
    report = read_thread(Issue(f"### Operating system\n\nWindows\n\n### Log\n\n_No response_\n\n### Error\n{ERROR}"))
    assert report.environment.as_json()["os"] == "windows"
    assert list(report.fields) == ["Operating system", "Error"]
    assert pickle.loads(pickle.dumps(report)) == report
