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
    ("subject", "is_lead"),
    [
        ("Fix the window's size", True),
        ("Handle an empty table", True),
        ("Minor fixes", False),
        ("Rework the window", False),
    ],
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


def test_a_large_fix_must_speak_of_this_crash(released):
    released.commit(10, {LOADER: MENDED, MODELS: "".join(f"row{n} = 1\n" for n in range(30))}, "Fix the scheduler")
    assert released.leads(traceback(BAD_VALUE, version="1.0.0")) == []


@pytest.mark.parametrize(
    "restyled",
    [
        FAILING_LINE + "  # type: ignore",
        FAILING_LINE.replace("size =", "total ="),
        "size = (\n        config.window_size * config.layers\n    )",
    ],
    ids=["comment", "variable", "wrapped"],
)
def test_a_restyled_line_is_no_lead_and_hides_no_later_fix(released, restyled):
    released.commit(100, {LOADER: loader(restyled)}, "Fix the loader", tag="v1.1.0")
    sha = released.commit(110, {LOADER: MENDED})
    old, new = traceback(version="1.0.0"), traceback(code=restyled.partition("\n")[0], version="1.1.0")
    assert released.leads(old, on_day=101) == released.leads(new, on_day=101) == []
    assert released.leads(old) == [(Sign.NAME_DROPPED, sha)]


def test_a_line_is_followed_through_a_renamed_file_both_ways(history):
    history.commit(0, {"widget/old.py": MENDED})
    broke = history.commit(100, {"widget/old.py": loader()})
    history.commit(101, {"widget/old.py": None, LOADER: loader()}, tag="v1.0.0")
    history.commit(102, {LOADER: None, "widget/new.py": loader()})
    mended = history.commit(103, {"widget/new.py": MENDED})
    leads = history.leads(traceback(version="1.0.0"), on_day=104)
    assert leads == [(Sign.NAME_DROPPED, mended), (Sign.NAME_INTRODUCED, broke)]


@pytest.mark.parametrize(("old", "new", "is_lead"), [("size < limit", "size < 1", True), ("longest", "whole", False)])
def test_of_a_refusal_the_condition_counts_and_not_the_wording(history, old, new, is_lead):
    refusal = 'raise ValueError("the window does not cover the longest prompt")'
    code = loader(f"if size < limit:\n        {refusal}")
    history.commit(0, {LOADER: code}, tag="v1.0.0")
    sha = history.commit(10, {LOADER: code.replace(old, new)}, "Fix the window's check")
    assert (
        history.leads(traceback(BAD_VALUE, line=4, code=refusal, version="1.0.0"))
        == [(Sign.LINE_CHANGED, sha)] * is_lead
    )


def test_a_reverted_commit_or_a_skipped_test_is_no_fix(released):
    released.commit(9, {"tests/test_loader.py": "skip"}, f"Skip a test\n\n{BAD_VALUE}")
    sha = released.commit(10, {MODELS: ""}, f"Pad the prompt\n\n{BAD_VALUE}")
    released.commit(12, {MODELS: "x"}, f"Undo the padding\n\nThis reverts commit {sha}.")
    body = traceback(BAD_VALUE, version="1.0.0")
    assert (released.leads(body, on_day=11), released.leads(body)) == ([(Sign.ERROR_QUOTED, sha)], [])


@pytest.mark.parametrize(("key", "is_lead"), [("HeronForCausalLM", True), ("heron", False)])
def test_a_missing_key_that_came_later_is_a_fix_unless_it_is_an_ordinary_word(released, key, is_lead):
    sha = released.commit(10, {MODELS: f"MODELS = ['{key}']\n"})
    assert released.leads(f"widget version: 1.0.0\n```\nKeyError: '{key}'\n```") == [(Sign.NAME_ADDED, sha)] * is_lead


@pytest.mark.parametrize(
    "error",
    [
        "RuntimeError: DefaultCPUAllocator: not enough memory",
        "OSError: [Errno 12] Cannot allocate memory",
        "RuntimeError: No CUDA GPUs are available",
        "ValueError: numpy.dtype size changed, may indicate binary incompatibility.",
        "FileNotFoundError: model.bin",
    ],
)
def test_a_young_line_is_not_behind_what_the_machine_decides(history, error):
    history.commit(0, {LOADER: MENDED})
    history.commit(100, {LOADER: loader()})
    assert history.leads(traceback(error), on_day=101) == []


def test_the_young_line_may_be_a_caller(history):
    history.commit(0, {LOADER: loader(), "widget/api.py": "load(defaults())\n"})
    sha = history.commit(100, {"widget/api.py": "load(Config(window=0))\n"})
    frame = '"/venv/site-packages/widget/api.py", line 1, in start\n    load(Config(window=0))'
    body = traceback(BAD_VALUE).replace('"/srv/app.py", line 9, in <module>\n    widget.load(config)', frame)
    assert (history.leads(body, on_day=102), history.leads(body, on_day=105)) == ([(Sign.YOUNG_LINE, sha)], [])


CLASS = "class Other:\n    def __init__(self, rank): ...\nclass Plan:\n    def __init__(self{}):\n        self.{} = 1\n"


@pytest.mark.parametrize(
    ("error", "old", "new", "sign", "name"),
    [
        ("ImportError: cannot import name 'ROWS' from 'widget.models'", "ROWS = 1", "N = 1", Sign.NAME_REMOVED, "ROWS"),
        ("ModuleNotFoundError: No module named 'widget.models'", "N = 1", None, Sign.NAME_REMOVED, "widget.models"),
        (
            "TypeError: plan() got an unexpected keyword argument 'dtype'",
            "def plan(a, dtype=None):",
            "def plan(a, kind=None):",
            Sign.NAME_REMOVED,
            "dtype",
        ),
        (
            "TypeError: plan() takes 1 positional argument but 2 were given",
            "def plan(a, b):",
            "def plan(a):",
            Sign.NAME_REMOVED,
            "b",
        ),
        (
            "TypeError: Plan.__init__() missing 1 required positional argument: 'rank'",
            CLASS.format("", "a"),
            CLASS.format(", a: dict[str, int], rank: int", "a"),
            Sign.NAME_INTRODUCED,
            "rank",
        ),
        (
            "AttributeError: 'Plan' object has no attribute 'rows'",
            CLASS.format("", "rows"),
            CLASS.format("", "a"),
            Sign.NAME_REMOVED,
            "rows",
        ),
    ],
    ids=["constant", "module", "keyword", "count", "required", "attribute"],
)
def test_a_definition_that_changed_under_an_old_line_is_a_suspect(history, error, old, new, sign, name):
    history.commit(0, {LOADER: loader(), MODELS: old, "widget/other.py": "self.rows = ROWS"}, tag="v1.0.0")
    sha = history.commit(100, {MODELS: new})
    (lead,) = history.ask(traceback(error), on_day=110).leads
    assert (lead.sign, lead.name, lead.commit.sha) == (sign, name, sha)
    assert history.leads(traceback(error), on_day=200) == []
    assert history.leads(f"It worked with widget 1.0.0.\n\n{traceback(error)}", on_day=200) == [(sign, sha)]


def test_a_dropped_import_is_a_suspect(history):
    history.commit(0, {LOADER: loader(padding=1).replace("# note", "from widget import config")})
    sha = history.commit(100, {LOADER: loader()})
    leads = history.leads(traceback("NameError: name 'config' is not defined"), on_day=110)
    assert leads == [(Sign.NAME_REMOVED, sha)]


@pytest.mark.parametrize(
    ("said", "is_blamed"),
    [
        ("This was introduced by #12.", True),
        ("Commit https://github.com/acme/widget/commit/{sha} introduces a bug.", True),
        ("Reverting {sha} helps.", True),
        ("See also #12.", False),
        ("Caused by #13.", False),
    ],
)
def test_the_change_that_the_reporter_blames_is_no_news(released, said, is_blamed):
    sha = released.commit(10, {MODELS: ""}, "Drop the models (#12)")
    leads = released.ask(f"{said.format(sha=sha)}\n\n{traceback(BAD_VALUE)}").leads
    assert [(lead.commit.sha, lead.is_news) for lead in leads] == [(sha, False)] * is_blamed


def test_a_call_that_lacks_an_argument_is_a_suspect_for_weeks(history):
    history.commit(0, {LOADER: MENDED})
    sha = history.commit(100, {LOADER: loader("size = plan(config)")})
    body = traceback("TypeError: plan() missing 1 required positional argument: 'rank'", code="size = plan(config)")
    assert (history.leads(body, on_day=110), history.leads(body, on_day=130)) == ([(Sign.YOUNG_LINE, sha)], [])


def test_another_name_in_the_failing_import_is_no_lead(history):
    old, new = "from gadget import plan", "from gadget import plan, tune"
    history.commit(0, {LOADER: loader(old)})
    history.commit(100, {LOADER: loader(new)})
    error = "ImportError: cannot import name 'plan' from 'gadget'"
    assert [history.leads(traceback(error, code=code), on_day=101) for code in (old, new)] == [[], []]


@pytest.mark.parametrize(
    "error",
    ["Unsupported operator: GELU", "Operator aten::roll.out is not implemented", "Model type heron not supported."],
)
def test_a_missing_name_needs_no_quotes_and_a_comment_does_not_add_it(released, error):
    names = "'GELU', 'aten::roll.out', 'heron'"
    released.commit(5, {"widget/plans.py": f"# Some day: {names}\n"})
    sha = released.commit(10, {MODELS: f"KNOWN = [{names}]\n"})
    body = f"widget version: 1.0.0\n```\nRuntimeError: {error}\n```"
    assert (released.leads(body, on_day=6), released.leads(body)) == ([], [(Sign.NAME_ADDED, sha)])
