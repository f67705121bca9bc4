import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.extract.identity.symbols import tidy_function

SPELLINGS = {
    "engine::Tensor::fill": [
        "_ZN6engine6TensorIfE4fillERKSt6vectorIfSaIfEE",
        "__ZN6engine6TensorIfE4fillERKSt6vectorIfSaIfEE + 28",
        "_ZN6engine6Tensor4fillEv.cold.1+0x4e",
        "_ZThn8_N6engine6Tensor4fillEv",
        "_ZN6engine6Tensor4fillERKSt6vec",
        "?fill@Tensor@engine@@QEAAXH@Z() + 0x40",
        "void engine::Tensor<float>::fill(std::__1::vector<float> const&) const + 96",
        "std::enable_if<(sizeof(T) > 2), char const*>::type engine::Tensor<T>::fill<4>(T&&)",
        "decltype(auto) engine::Tensor::fill(int)",
        'engine::Tensor<float>::fill (this=<optimized out>, name="a > b", callback=0x1 <f(int)>)',
        "engine::(anonymous namespace)::Tensor::fill[abi:cxx11](int) [clone .isra.0]",
        "engine::`anonymous namespace'::Tensor::fill(class engine::Shape const &)",
        "engine::Tensor::fill(std::__cxx11::basic_string<char, std::char_tr",
        "non-virtual thunk to engine::Tensor::fill()",
        "<engine::Tensor<T> as engine::Fill>::fill::h5131d80b4c69b88d",
        "_ZN6engine6Tensor4fill17h5131d80b4c69b88dE",
    ],
    "engine::run::{lambda}::operator()": [
        "_ZZN6engine3runEvENKUliE_clEi",
        "engine::run()::$_3::operator()(int) const",
        "engine::run() const::'lambda'(int)::operator()(int) const",
        "engine::run(bool)::<lambda(int)>::operator()(int) const",
        "engine::run::__l2::<lambda>(__int64 begin)",
    ],
    "App.Session.run": [
        "$s3App7SessionV3run6inputsySi_tF",
        "closure #1 in App.Session.run(inputs:)",
        "closure #1 (Swift.Int) -> () in App.Session.run(inputs: Swift.Int) -> ()",
        "specialized App.Session.run<A>(_:) + 24",
    ],
    "abort": ["__GI_abort ()", "abort@plt", "abort@@GLIBC_2.2.5 ()", "abort+164"],
    "operator<<": ["std::ostream& operator<< <int>(std::ostream&, Shape<int> const&)"],
    "operator new": ["_Znwm", "operator new(unsigned long)"],
    "Shape::operator bool": ["Shape::operator bool() const"],
    "std::vector::operator[]": ["std::__ndk1::vector<int>::operator[] (this=0x0, __n=3)"],
    "Shape::~Shape": ["_ZN5ShapeD2Ev", "??1Shape@@QEAA@XZ"],
    "-[Model loadAt:error:]": ["-[Model loadAt:error:] + 300", "__67-[Model loadAt:error:]_block_invoke"],
    None: ["", "?? ()", "???", "<unknown function> + 0x5d", "(unknown)", "___lldb_unnamed_symbol70$$My App", "0x1f4c"],
}


@pytest.mark.parametrize(("name", "printed"), [(name, each) for name, all_ in SPELLINGS.items() for each in all_])
def test_every_spelling_gives_one_name(name, printed):
    assert tidy_function(printed) == name


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"<>()[]{}:*&'`?@$. 19", "::", "_ZN", "_R", "$s", "operator", "lambda", "f"])))
def test_any_text_gives_a_name_or_none(pieces):
    name = tidy_function("".join(pieces))
    assert name is None or (name and name == name.strip())
