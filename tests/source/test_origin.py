"""The reporter's revision, the line at it, and its owners."""

import pytest

from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.source.model import Origin
from tests.support.histories import FAILING_LINE, LOADER, loader, traceback

KERNEL = """void resize(Tensor * t) {
    WIDGET_ASSERT(t->rank == expected_rank);
    copy_rows(t);
}
"""
REFUSAL = """def check(config):
    if config.heads % config.ranks:
        raise ValueError(
            f"The {config.heads} attention heads cannot be "
            f"divided evenly among {config.ranks} ranks.")
"""
REFUSED = "```\nValueError: The 12 attention heads cannot be divided evenly among 8 ranks.\n```"


def test_the_line_is_linked_at_the_version_that_the_report_names(history):
    released = history.commit(0, {LOADER: loader()}, tag="v1.0.0")
    history.commit(1, {"README.md": "Widget"})
    assert history.ask(traceback(version="1.0.0")).origin == Origin(LOADER, 3, released)


def test_a_commit_in_the_version_outweighs_its_tag(history):
    history.commit(0, {LOADER: loader()}, tag="v1.0.0")
    built = history.commit(1, {"README.md": "Widget"})
    history.commit(2, {"README.md": "More"})
    assert history.ask(traceback(version=f"1.0.0.dev1+g{built[:9]}")).origin.commit == built


def test_a_version_without_a_tag_is_the_commit_that_announces_it(history):
    released = history.commit(0, {LOADER: loader()}, "Release v1.0.0 (#7)")
    history.commit(1, {"README.md": "Widget"}, "Release v1.0.0.post1")
    assert history.ask(traceback(version="1.0.0")).origin.commit == released


@pytest.mark.parametrize("version", [None, "2.0.0", "9.9.9"])
def test_without_a_version_that_fits_it_is_the_newest_commit_where_the_lines_do(history, version):
    history.commit(0, {LOADER: loader()})
    last = history.commit(1, {"README.md": "Widget"})
    history.commit(2, {LOADER: loader(padding=5)}, tag="v2.0.0")
    assert history.ask(traceback(version=version)).origin == Origin(LOADER, 3, last)


def test_a_patched_file_is_linked_where_the_printed_line_stands(history):
    history.commit(0, {LOADER: loader()})
    assert history.ask(traceback(line=40)).origin.line == 3


def test_a_line_that_was_never_there_is_not_linked_and_nor_is_its_caller(history):
    history.commit(0, {LOADER: loader("size = something_else()"), "app.py": "\n" * 8 + "widget.load(config)\n"})
    assert history.ask(traceback()).origin is None


def test_our_call_may_be_only_in_the_traceback_of_the_error_that_wraps_the_crash(history):
    history.commit(0, {LOADER: loader()})
    cause = traceback("OSError: the mirror sent half a file", path="fetcher/net.py", code="read()").strip("`\n")
    wrapper = traceback("RuntimeError: Engine failed to start").strip("`\n")
    log = f"{cause}\n\nThe above exception was the direct cause of the following exception:\n\n{wrapper}"
    assert history.ask(log).origin.path == LOADER


def test_a_line_that_a_release_picked_is_found_in_newer_code(history):
    history.commit(0, {LOADER: loader("size = 1")}, tag="v1.0.0")
    picked = history.commit(1, {LOADER: loader(padding=7)})
    assert history.ask(traceback(version="1.0.0")).origin == Origin(LOADER, 10, picked)


def test_another_packages_file_of_the_same_name_is_not_ours(history):
    history.commit(0, {LOADER: loader()})
    assert history.ask(traceback(path="gadget/loader.py")).origin is None


@pytest.mark.parametrize("path", ["python/widget/io/loader.py", "io/loader.py"])
def test_a_package_may_be_a_folder_of_the_repository_or_all_of_it(history, path):
    history.commit(0, {path: loader()})
    assert history.ask(traceback(path="widget/io/loader.py")).origin.path == path


def test_windows_paths_and_files_saved_on_windows(history):
    history.commit(0, {LOADER: "\ufeff" + loader().replace("\n", "\r\n")})
    body = traceback().replace(f"/venv/lib/python3.12/site-packages/{LOADER}", r"C:\py\site-packages\widget\loader.py")
    assert history.ask(body).origin.line == 3


def test_a_failed_check_is_found_by_the_place_that_it_prints(history):
    sha = history.commit(0, {"src/tensor.cpp": KERNEL})
    history.commit(1, {"src/tensor.cpp": "\n\n" + KERNEL})
    log = "```\napp: /build/src/tensor.cpp:2: void resize(Tensor*): Assertion `t->rank == expected_rank' failed.\n```"
    assert history.ask(log).origin == Origin("src/tensor.cpp", 2, sha)


def gdb(line, function="resize", folder="src"):
    return (
        "Program received signal SIGSEGV, Segmentation fault.\n"
        "#0  0x00007f01 in copy_rows (t=0x0) from /lib/librows.so\n"
        f"#1  0x00007f02 in {function} (t=0x0) at /build/{folder}/tensor.cpp:{line}\n"
    )


@pytest.mark.parametrize(("line", "found"), [(3, True), (2, False)])
def test_a_native_frame_counts_where_its_line_calls_the_next_frame(history, line, found):
    history.commit(0, {"src/tensor.cpp": KERNEL})
    history.commit(1, {"src/tensor.cpp": KERNEL + "// end\n"})
    assert bool(history.ask(gdb(line)).origin) is found


@pytest.mark.parametrize(
    ("log", "found"), [(gdb(2), True), (gdb(6), False), (gdb(2, folder="onednn"), False), (gdb(2, "grow"), False)]
)
def test_in_a_file_that_never_changed_the_line_need_only_lie_in_the_function(history, log, found):
    history.commit(0, {"src/tensor.cpp": KERNEL + "void other() {\n    rest();\n}\n"})
    assert bool(history.ask(log).origin) is found


def test_a_callers_line_shows_how_the_file_was_numbered(history):
    code = "void resize() {\n    rows[0] = 1;\n}\nvoid grow() {\n    resize();\n}\n"
    sha = history.commit(0, {"src/tensor.cpp": code})
    history.commit(1, {"src/tensor.cpp": "\n\n" + code})
    log = gdb(2) + "#2  0x00007f03 in grow () at /build/src/tensor.cpp:5\n"
    assert history.ask(log).origin == Origin("src/tensor.cpp", 2, sha)


@pytest.mark.parametrize(
    ("path", "code", "log"),
    [
        (
            "src/conv.cc",
            "CHECK_EQ(t->rank, 4);",
            "F0101 12:00:00.000000 123 conv.cc:2] Check failed: t->rank == 4 (3 vs. 4)",
        ),
        (
            "Widget/Io.swift",
            'precondition(n > 0, "Empty prompt")',
            "Widget/Io.swift:2: Precondition failed: Empty prompt",
        ),
        (
            "Widget/Io.swift",
            "let v = vocab[token]!",
            "Widget/Io.swift:2: Fatal error: Unexpectedly found nil while unwrapping",
        ),
        (
            "src/lib.rs",
            "map.get(k).unwrap();",
            "thread 'a' panicked at src/lib.rs:2:5:\ncalled `Option::unwrap()` on a `None` value",
        ),
        ("src/lib.rs", 'panic!("bad shape");', "thread 'a' panicked at src/lib.rs:2:5:\nbad shape"),
        (LOADER, "x = 1 / 0", traceback("ZeroDivisionError: division by zero", line=2, code="x = 1 / 0")),
    ],
    ids=["comparison", "short message", "nil", "unwrap", "panic", "short statement"],
)
def test_a_line_that_has_drifted_is_known_by_what_its_error_prints(history, path, code, log):
    sha = history.commit(0, {path: f"start()\n    {code}\n"})
    history.commit(1, {path: f"start()\n    prepare();\n    {code}\n"})
    assert history.ask(log).origin == Origin(path, 2, sha)


@pytest.mark.parametrize(("package", "found"), [("org.widget", True), ("com.other", False)])
def test_a_jvm_file_outside_its_packages_folder_must_declare_the_package(history, package, found):
    history.commit(0, {"src/kotlin/Model.kt": "package org.widget\nfun load() {\n    use(handle)\n}\n"})
    log = f"java.lang.NullPointerException\n\tat {package}.Model.load(Model.kt:3)\n"
    assert bool(history.ask(log).origin) is found


@pytest.mark.parametrize(
    ("message", "found"), [("unknown cache layout: rows", True), ("unknown cache layout: see the log", False)]
)
def test_a_short_literal_must_be_all_of_the_message_but_one_value(history, message, found):
    history.commit(0, {"widget/cache.py": 'raise ValueError(f"unknown cache layout: {layout}")\n'})
    assert bool(history.ask(f"```\nValueError: {message}\n```").origin) is found


def test_the_owners_of_a_renamed_file_are_those_of_its_new_place(history):
    history.commit(0, {LOADER: loader()}, tag="v1.0.0")
    history.commit(1, {LOADER: None, "widget/io/reader.py": loader(), "CODEOWNERS": "* @all\n/widget/io/ @acme/io\n"})
    assert history.ask(traceback(version="1.0.0")).owners == ("@acme/io",)


@pytest.mark.parametrize(
    ("said", "is_ours"),
    [
        ("Version: 1.0.0", True),
        ("I am on v1.0.0.", True),
        ("Running widget b100", True),
        ("This happens on commit `{sha}`.", True),
        ("Name: gadget\nVersion: 1.0.0", False),
        ("I am using gadget 1.0.0", False),
        ("It was fine on v1.0.0.", False),
        ("The bug was introduced at {sha}", False),
    ],
)
def test_a_version_without_a_name_is_ours_if_we_have_its_tag(history, said, is_ours):
    released = history.commit(0, {LOADER: loader()}, tag="v1.0.0")
    history.git.tag("b100", "main")
    newest = history.commit(1, {"README.md": "Widget"})
    origin = history.ask(f"{said.format(sha=released[:12])}\n\n{traceback()}").origin
    assert origin.commit == (released if is_ours else newest)


def test_the_trace_names_the_project_where_the_repository_does_not(history):
    released = history.commit(0, {LOADER: loader()}, tag="v1.0.0")
    history.commit(1, {"README.md": "Widget"})
    crash = read_thread(Issue(f"widget==1.0.0\n\n{traceback()}"))
    assert history.source.inquire(crash).origin.commit == released


def test_a_jvm_frame_is_found_by_its_package(history):
    code = 'void run() {\n    throw new IllegalStateException("The interpreter has been closed");\n}\n'
    history.commit(0, {"java/org/widget/Session.java": code, "java/org/other/Session.java": code})
    log = "java.lang.IllegalStateException: The interpreter has been closed\n"
    log += "\tat org.widget.Session.run(Session.java:2)\n"
    assert history.ask(log).origin.path == "java/org/widget/Session.java"


def test_a_message_is_found_by_its_literal_across_lines_and_placeholders(history):
    sha = history.commit(0, {"widget/checks.py": REFUSAL, "tests/test_checks.py": REFUSAL})
    assert history.ask(REFUSED).origin == Origin("widget/checks.py", 3, sha)


@pytest.mark.parametrize(
    "files",
    [
        {"widget/checks.py": REFUSAL.replace("divided evenly", "shared out fairly")},
        {"widget/checks.py": REFUSAL, "widget/limits.py": REFUSAL},
    ],
    ids=["a fragment", "two copies"],
)
def test_a_literal_must_be_whole_and_the_only_one(history, files):
    history.commit(0, files)
    assert history.ask(REFUSED).origin is None


def test_a_backends_copy_of_a_check_gives_way_unless_the_report_names_the_backend(history):
    history.commit(0, {"widget/checks.py": REFUSAL, "widget/npu_checks.py": REFUSAL})
    assert history.ask(REFUSED).origin.path == "widget/checks.py"
    assert history.ask(f"On an NPU:\n\n{REFUSED}").origin is None


def test_a_crash_without_a_message_or_a_place_has_no_origin(history):
    history.commit(0, {LOADER: loader()})
    assert (
        history.ask("#0  0x00007f01 in copy_rows ()\n#1  0x00007f02 in resize ()\n#2  0x7f03 in main ()\n").origin
        is None
    )


@pytest.mark.parametrize("path", ["../../etc/passwd.py", "--output=x.py", ":(glob)**/*.py", "HEAD:widget/a.py"])
def test_a_path_in_a_report_is_only_ever_compared(history, path):
    history.commit(0, {LOADER: loader()})
    before = set(history.git.on_disk().rglob("*"))
    assert (
        history.ask(traceback(f"ValueError: --open-files-in-pager is not supported by {path}", path=path)).origin
        is None
    )
    assert set(history.git.on_disk().rglob("*")) == before


@pytest.mark.parametrize(
    ("rules", "owners"),
    [
        ("* @acme/core\n/widget/ @acme/models @someone\n", ("@acme/models", "@someone")),
        ("\ufeff*.py @acme/python # and not @nobody\r\n\r\n", ("@acme/python",)),
        ("* @acme/core\nloader.py\n", ()),
        ("* @acme/core\n[broken @acme/other\n", ("@acme/core",)),
        ("* owner@example.com\n", ()),
        ("*a" * 300 + "b @acme/slow\n", ()),
    ],
    ids=["last wins", "as saved", "unowned", "bad line", "address", "many stars"],
)
def test_owners_are_todays(history, rules, owners):
    history.commit(0, {LOADER: loader(FAILING_LINE), "CODEOWNERS": "* @acme/former\n"}, tag="v1.0.0")
    history.commit(1, {".github/CODEOWNERS": rules})
    assert history.ask(traceback(version="1.0.0")).owners == owners
