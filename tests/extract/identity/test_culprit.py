import pytest

from bot.extract.identity.culprit import blame, find_caller, find_culprit, is_idle
from bot.extract.model import Frame

STDLIB = "/usr/lib/python3.12"


def stack(names):
    return [Frame(None if name == "?" else name) for name in names.split()]


@pytest.mark.parametrize(
    ("names", "culprit"),
    [
        ("__pthread_kill_implementation raise abort __assert_fail check main", "check"),
        ("? ? decode main", "decode"),
        ("__memcpy_avx_unaligned std::vector::assign decode", "decode"),
        ("write_report on_signal __restore_rt decode", "decode"),
        ("wait4 ggml_print_backtrace ggml_abort ggml_cuda_error multiply", "multiply"),
        ("llvm::PointerUnion::get llvm::cast lower", "lower"),
        (
            "abort std::terminate std::unique_ptr::~unique_ptr __cxa_finalize_ranges exit main",
            "std::unique_ptr::~unique_ptr",
        ),
        ("raise abort ? start_thread clone", None),
        ("", None),
        ("iree_abort release_buffer main", "release_buffer"),
    ],
)
def test_native_culprit(names, culprit):
    found = find_culprit(stack(names))
    assert (found and found.function) == culprit


def test_a_frame_is_also_known_by_its_module_or_file():
    own = Frame("decode", "libengine.so")
    assert find_culprit([Frame("qsort", "libc.so.6"), Frame("at", file="/usr/include/c++/12/array"), own]) == own


def test_a_stripped_library_is_blamed_before_the_language_runtime_that_called_it():
    stripped, trampoline = Frame(module="libnova_jni.so"), Frame("art_quick_invoke_stub", "libart.so")
    assert blame([Frame("memcpy", "libc.so"), stripped, trampoline], ()) == stripped
    assert blame([stripped, Frame("run", "libnova_jni.so")], ()) == Frame("run", "libnova_jni.so")
    assert blame([Frame(module="libc.so"), Frame(module="base.apk")], ()) is None


def test_native_names_mean_nothing_in_python():
    abort = Frame("abort", file="/app/engine.py")
    assert find_culprit([abort, Frame("step", file="/app/engine.py")]) == abort


@pytest.mark.parametrize(
    "path",
    ["<frozen importlib._bootstrap>", f"{STDLIB}/concurrent/futures/_base.py", r"C:\Python312\Lib\contextlib.py"],
)
def test_pythons_plumbing_is_skipped(path):
    own = Frame("load", file=f"{STDLIB}/site-packages/engine/asyncio/loader.py")
    assert find_culprit([Frame("inner", file=path), own]) == own


def test_the_caller_lies_outside_a_standard_routine():
    decode, own = Frame("raw_decode", file=f"{STDLIB}/json/decoder.py"), Frame("load_config", file="/app/config.py")
    assert find_culprit([decode, own]) == decode
    assert find_caller([decode, own]) == own
    assert find_caller([decode]) == decode


@pytest.mark.parametrize(
    ("names", "idle"),
    [
        ("? poll event_loop", True),
        ("__futex_abstimed_wait_common pthread_cond_wait worker", True),
        ("nanosleep on_signal __restore_rt decode", False),
        ("decode main", False),
    ],
)
def test_idle_threads(names, idle):
    assert is_idle(stack(names)) is idle
