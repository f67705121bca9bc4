import pytest

from bot.extract.identity.signals import find_signal, is_signal_detail, signal_name


@pytest.mark.parametrize(
    ("text", "signal"),
    [
        ("EXC_BAD_ACCESS (code=1, address=0x0)", "SIGSEGV"),
        ("EXC_BAD_ACCESS (SIGBUS)", "SIGBUS"),
        ("0xc000001d", "SIGILL"),
        ("EXCEPTION_ACCESS_VIOLATION (0xc0000005)", "SIGSEGV"),
        ("breakpoint 1.1", ""),
    ],
)
def test_platforms_share_signal_names(text, signal):
    assert find_signal(text) == signal


def test_a_request_to_stop_is_no_crash():
    assert [signal_name(number) for number in (2, 11, 15)] == ["", "SIGSEGV", ""]


def test_a_tools_wording_is_told_from_the_programs_own():
    assert is_signal_detail("code 2 (SEGV_ACCERR)")
    assert is_signal_detail("Aborted")
    assert not is_signal_detail("aborting because the delegate was destroyed")
