"""Fixes that the reporter lacks, and suspects that they have."""

import pytest

from bot.source.model import Origin, Sign
from tests.support.histories import FAILING_LINE, LOADER, day, loader, report, traceback

MODELS = "widget/models.py"
UNSUPPORTED = "```\nValueError: Architecture 'HeronForCausalLM' is not supported.{}\n```"
BAD_VALUE = "ValueError: the window does not cover the longest prompt"
NO_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
MENDED = loader("size = config.context * config.layers")


@pytest.fixture
def released(history):
    history.commit(0, {LOADER: loader(), MODELS: "MODELS = ['OwlForCausalLM']\n"}, tag="v1.0.0")
    return history


def test_a_missing_name_that_came_later_is_a_fix_with_its_pull_request_and_release(released):
    sha = released.commit(10, {MODELS: "MODELS = ['HeronForCausalLM']\n"}, "Add Heron (#12)", tag="v1.1.0rc1")
    released.commit(11, {MODELS: None, "widget/zoo.py": "MODELS = ['HeronForCausalLM']\n"}, tag="v1.1.0")
    body = "widget version: 1.0.0\n" + UNSUPPORTED.format("")
    assert released.ask(body).as_json()["leads"] == [{"kind": "fixed", "commit": sha, "pull": 12, "release": "v1.1.0"}]
    assert released.ask(body, on_day=10.5).leads[0].release is None
    assert released.leads(body, on_day=9) == []
    assert released.leads(body.replace("1.0.0", "1.1.0")) == []


def test_without_a_version_only_a_recent_name_counts(released):
    sha = released.commit(10, {MODELS: "MODELS = ['HeronForCausalLM']\n"})
    assert released.leads(UNSUPPORTED.format(""), on_day=20) == [(Sign.NAME_ADDED, sha)]
    assert released.leads(UNSUPPORTED.format(""), on_day=200) == []


def test_the_names_that_an_error_lists_date_the_build(history):
    known = [f"Model{letter}ForCausalLM" for letter in "ABCDEFGHIJ"]
    history.commit(0, {MODELS: f"{known}"})
    sha = history.commit(10, {MODELS: f"{[*known, 'HeronForCausalLM']}"})
    history.commit(20, {MODELS: f"{[*known, 'HeronForCausalLM', 'NewerForCausalLM']}"})
    assert history.leads(UNSUPPORTED.format(f" Supported: {known}")) == [(Sign.NAME_ADDED, sha)]
    assert history.leads(UNSUPPORTED.format(f" Supported: {[*known, 'NewerForCausalLM']}")) == []


def test_dropping_the_disputed_name_is_a_fix(released):
    sha = released.commit(10, {LOADER: MENDED}, "Tidy up")
    assert released.leads(traceback(version="1.0.0")) == [(Sign.NAME_DROPPED, sha)]


@pytest.mark.parametrize(
    ("subject", "is_lead"), [("Fix the window's size", True), ("Minor fixes", False), ("Rework the window", False)]
)
def test_a_changed_line_needs_a_subject_that_speaks_of_this_fix(released, subject, is_lead):
    sha = released.commit(10, {LOADER: MENDED}, subject)
    assert released.leads(traceback(BAD_VALUE, version="1.0.0")) == [(Sign.LINE_CHANGED, sha)] * is_lead


@pytest.mark.parametrize(
    "files",
    [{LOADER: "pass\n", "widget/sizes.py": loader()}, {LOADER: loader(FAILING_LINE.replace(" * ", "*"), padding=3)}],
    ids=["moved", "formatted"],
)
def test_the_same_code_elsewhere_is_no_fix(released, files):
    released.commit(10, files, "Fix the window in the loader")
    assert released.leads(traceback(version="1.0.0")) == []


def test_a_later_commit_that_quotes_the_error_is_a_fix(released):
    sha = released.commit(10, {MODELS: ""}, f"Pad the prompt\n\nIt failed with:\n{BAD_VALUE}")
    assert released.leads(traceback(BAD_VALUE, version="1.0.0")) == [(Sign.ERROR_QUOTED, sha)]


def test_an_argument_that_the_caller_later_passes_is_a_fix(released):
    sha = released.commit(10, {LOADER: loader() + "plan(query_dtype=dtype)\n"})
    error = "ValueError: float16 is not the query_dtype that was planned"
    assert released.leads(traceback(error, version="1.0.0")) == [(Sign.NAME_ADDED, sha)]


def test_a_fix_that_the_reporters_release_picked_is_no_lead(released):
    released.commit(9, {"NOTES": "1.0.1"}, branch="stable")
    released.commit(10, {MODELS: ""}, f"Pad the prompt (#5)\n\n{BAD_VALUE}")
    released.commit(11, {MODELS: ""}, "Pad the prompt (#5) (#6)", branch="stable", tag="v1.0.1")
    assert released.leads(traceback(BAD_VALUE, version="1.0.1")) == []


@pytest.mark.parametrize(
    ("error", "age", "sign"),
    [
        (BAD_VALUE, 2, Sign.YOUNG_LINE),
        (BAD_VALUE, 5, None),
        (NO_MEMORY, 1, None),
        ("AttributeError: 'Config' object has no attribute 'window_size'", 14, Sign.NAME_INTRODUCED),
        ("AttributeError: 'Config' object has no attribute 'window_size'", 40, None),
    ],
)
def test_how_young_a_suspect_must_be_depends_on_the_error(history, error, age, sign):
    history.commit(0, {LOADER: MENDED})
    sha = history.commit(100, {LOADER: loader()})
    assert history.leads(traceback(error), on_day=100 + age) == ([(sign, sha)] if sign else [])


def test_a_line_that_was_taken_out_and_put_back_is_young_again(history):
    history.commit(0, {LOADER: loader()})
    history.commit(95, {LOADER: MENDED})
    sha = history.commit(100, {LOADER: loader()})
    assert history.leads(traceback(), on_day=105) == [(Sign.NAME_INTRODUCED, sha)]


def test_old_code_in_a_new_file_is_no_suspect(history):
    history.commit(0, {"widget/old.py": loader()})
    history.commit(100, {"widget/old.py": None, LOADER: loader()})
    assert history.leads(traceback(), on_day=101) == []


def test_a_rename_that_missed_the_failing_line_is_a_suspect(history):
    history.commit(0, {LOADER: loader(), "widget/config.py": "self.window_size = 8\n"})
    sha = history.commit(100, {"widget/config.py": "self.window = 8\n"})
    assert history.leads(traceback(), on_day=105) == [(Sign.NAME_REMOVED, sha)]


def test_a_version_that_worked_widens_the_search(history):
    history.commit(0, {LOADER: MENDED}, tag="v1.0.0")
    sha = history.commit(10, {LOADER: loader()})
    history.commit(20, {MODELS: ""}, tag="v1.1.0")
    body = traceback(BAD_VALUE, version="1.1.0")
    assert history.leads(body) == []
    assert history.leads(f"It worked with widget 1.0.0.\n\n{body}") == [(Sign.IN_RANGE, sha)]


def test_the_only_commit_after_the_version_that_worked_is_the_suspect(released):
    sha = released.commit(10, {MODELS: ""}, tag="v1.0.1")
    body = "It worked with widget 1.0.0.\n\n" + traceback(NO_MEMORY, version="1.0.1")
    assert released.leads(body) == [(Sign.ONLY_CHANGE, sha)]


def test_the_reporters_own_bisection_is_kept_but_is_no_news(released):
    sha = released.commit(10, {MODELS: ""})
    (lead,) = released.ask(f"{traceback(BAD_VALUE)}\n\n### First Bad Commit\n\n{sha}\n").leads
    assert (lead.commit.sha, lead.kind, lead.is_news) == (sha, "suspect", False)


def test_an_open_issue_may_have_been_fixed_since(released):
    crash, origin = report(traceback()), Origin(LOADER, 3, released.git.branches["main"].sha)
    sha = released.commit(10, {LOADER: MENDED})
    assert released.source.fixed_since(crash, origin, day(5)).commit.sha == sha
    assert released.source.fixed_since(crash, origin, day(5), before=day(9)) is None
    assert released.source.fixed_since(crash, origin, day(11)) is None
    assert released.source.fixed_since(crash, Origin(LOADER, 3, "f" * 40), day(5)) is None
