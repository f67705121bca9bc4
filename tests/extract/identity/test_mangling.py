import multi_demangle
import pytest

from bot.extract.identity.mangling import demangle
from bot.extract.identity.symbols import tidy_function


@pytest.mark.parametrize(
    "symbol",
    [
        "_Z4loadPKc",
        "_ZL11load_staticv",
        "_ZSt9terminatev",
        "_ZNK6engine5Shape4nameB5cxx11Ev",
        "_ZN6engine12_GLOBAL__N_14packEPf",
        "_ZN6engine5ShapeixEm",
        "_ZNSsC1EPKcRKSaIcE",
        "_ZNSt8_Rb_treeIiiSt9_IdentityIiESt4lessIiESaIiEE8_M_eraseEPSt13_Rb_tree_nodeIiE",
        "_ZNSt12__shared_ptrIiLN9__gnu_cxx12_Lock_policyE2EEC1Ev",
        "_ZN6engine6KernelILi32ELb1EA4_fE3runEv",
        "_ZN6engine4BindIXadL_ZNS_4loadEvEEE4callEv",
        "_ZN6engine4TaskIZ4mainEUlvE0_E3runEv",
        "_ZZN6engine3runEvENKUliE_clEi",
        "_ZZN6engine3runEvENK3$_0clEv",
        "_ZN4core3ptr13drop_in_place17h5131d80b4c69b88dE",
        "_ZN47_$LT$engine..Model$u20$as$u20$engine..Layer$GT$7forward17h5131d80b4c69b88dE",
        "_RNvCs1234_6engine3run",
        "$s7Example11AudioBufferV04readC0yyF",
        "$s7Example7SessionC4pathACSS_tcfc",
        "$sSa7ExampleE6argmaxSiyF",
        "$s4main3runyyFyycfU_",
    ],
)
def test_the_skeleton_has_the_name_of_the_whole_symbol(symbol):
    whole = multi_demangle.demangle_symbol(symbol)
    assert whole != symbol
    assert tidy_function(symbol) == tidy_function(whole)


@pytest.fixture
def passed_on(monkeypatch):
    symbols = []
    monkeypatch.setattr(multi_demangle, "demangle_symbol", lambda symbol: symbols.append(symbol) or symbol)
    return symbols


@pytest.mark.parametrize(
    ("symbol", "skeleton"),
    [
        ("_ZN1a" + "cvT_I" * 40 + "i", "_ZN1aEv"),  # never returns
        (
            "$sSiSg" + "".join(f"SDyA{each}A{each}G" for each in "ABCDEFGHIJKLMNOPQRSTUVWXY") + "D",
            "$sSiSgSDD",
        ),  # gigabytes
    ],
)
def test_nesting_that_would_hang_the_library_never_reaches_it(symbol, skeleton, passed_on):
    demangle(symbol)
    assert passed_on == [skeleton]


@pytest.mark.parametrize("symbol", ["?fill@Tensor@engine@@QEAAXH@Z", "_R" + "1a" * 1000, "main"])
def test_msvc_overlong_and_plain_symbols_never_reach_it(symbol, passed_on):
    demangle(symbol)
    assert passed_on == []
