import re

import pytest

from bot.extract import extract_crashes
from bot.extract.identity.fingerprint import is_distinctive, stable_fragments


def crash_of(text):
    return extract_crashes(text)[0]


def raised_in(function, error, code="step()"):
    return f'File "/home/user/app/model.py", line 7, in {function}\n  {code}\n{error}'


SAME = {
    "sizes": ("ValueError: needs 4.5 GiB of cache for 8192 tokens", "ValueError: needs 900 MiB of cache for 64 tokens"),
    "paths": ("OSError: no tokenizer in /home/user/a/b", r"OSError: no tokenizer in C:\models\c"),
    "tails": ("ValueError: The cache is too small. Raise it.", "ValueError: The cache is too small. Lower the length"),
    "advice": ("RuntimeError: Failed to infer the device", "RuntimeError: Failed to infer the device, please set one"),
    "layer numbers": ("KeyError: 'model.layers.0.mlp.scale'", "KeyError: 'model.layers.31.mlp.scale'"),
    "frames or none": (
        "ValueError: the prompt has no tokens",
        raised_in("run", "ValueError: the prompt has no tokens"),
    ),
    "languages": (
        "RuntimeError: the prompt has no tokens",
        "terminate called after throwing an instance of 'std::runtime_error'\n  what():  the prompt has no tokens",
    ),
    "wrappers": (
        "ValueError: the prompt has no tokens",
        "RuntimeError: Worker failed with error 'the prompt has no tokens', please check the stack trace above",
    ),
    "libraries' folders": (
        "./app: error while loading shared libraries: libfoo.so.1: cannot open shared object file: No such file",
        "ImportError: /opt/lib/libfoo.so.2: cannot open shared object file",
    ),
    "assertion styles": (
        "GGML_ASSERT: ggml.c:40: n_tokens <= n_batch",
        "src/ggml.c:977: GGML_ASSERT(n_tokens <= n_batch) failed",
    ),
    "an assertion in an abort message": (
        "src/ggml.c:977: GGML_ASSERT(n_tokens <= n_batch) failed",
        "Abort message: 'src/ggml.c:12: GGML_ASSERT(n_tokens <= n_batch) failed'",
    ),
    "a check in an exception": (
        "Check failed: (table.defined()) is false: no table",
        "what():  [10:38:03] /src/vm.cc:52: InternalError: Check failed: (table.defined()) is false: no table",
    ),
    "GPU vendors": ("RuntimeError: HIP error: invalid device ordinal", "CUDA error: invalid device ordinal"),
    "GPU models": tuple(f"rocBLAS error: Cannot read a/b.dat: Illegal seek for GPU arch : gfx{n}" for n in (906, 1100)),
    "a status by number and by name": (
        "hsa api call failure at line 900, file: /src/info.cc. Call returned 4104",
        "hsa api call failure at: /src/info.cc:11\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: none are left",
    ),
    "the function that logged it": tuple(
        f"error loading model: {function}: tensor 'output.weight' has wrong shape; expected {shape}"
        for function, shape in (("check_tensor_dims", "8, 8"), ("llama.cpp", "16 x  8"))
    ),
    "compilers' signatures": tuple(
        f"RuntimeError: /src/pad.cc:39 {signature} rank > 0 was false. The input has no axes"
        for signature in ("onnxruntime::Pad::Run", "void onnxruntime::Pad::Run(const Shape&, bool) const")
    ),
    "TensorRT's prefixes": (
        "Error[2]: [plan.cpp::erase::11] Error Code 2: Internal Error (Assertion count >= lowest failed. )",
        "[TRT] [E] [plan.cpp::nvinfer1::erase::12] Error Code 2: Internal Error (Assertion count >= lowest failed. )",
    ),
    "language bindings": (
        "ERROR: tensorflow/lite/kernels/pad.cc:39 rank was not positive.Node number 3 (PAD) failed to prepare.",
        "java.lang.IllegalStateException: Cannot run: tensorflow/lite/kernels/pad.cc:41 rank was not positive.",
    ),
    "nested exceptions": (
        "com.example.GraphException: CalculatorGraph::Run() failed in Run:\nthe graph has no input stream",
        "java.lang.RuntimeException: Unable to start: com.example.GraphException: the graph has no input stream",
    ),
    "Python's versions": (
        "UnboundLocalError: local variable 'tokens' referenced before assignment",
        "UnboundLocalError: cannot access local variable 'tokens' where it is not associated with a value",
    ),
    "where a module lies": tuple(
        f"ImportError: cannot import name 'Cache' from 'engine' ({place})" for place in ("/a/b.py", "unknown location")
    ),
    "a sentence that goes on": (
        "ValueError: the prompt has no tokens",
        'It tells me that "ValueError: the prompt has no tokens" when the file is empty',
    ),
    "Markdown's escapes": ("GGML_ASSERT(n_tokens <= n_batch) failed", r"GGML\_ASSERT(n\_tokens \<= n\_batch) failed"),
    "checked values": (
        "Check failed: output_rank >= min_rank (0 vs. -2)",
        "Check failed: output_rank >= min_rank (0 vs. -7)",
    ),
}
DIFFERENT = {
    "names": ("ModuleNotFoundError: No module named 'tqdm'", "ModuleNotFoundError: No module named 'numpy'"),
    "status codes": ("RuntimeError: CUDA driver error: 303", "RuntimeError: CUDA driver error: 999"),
    "libraries": (
        "OSError: libfoo.so: cannot open shared object file",
        "OSError: libbar.so: cannot open shared object file",
    ),
    "culprits": tuple(raised_in(name, "IndexError: list index out of range") for name in ("load", "sample")),
    "bare asserts": tuple(raised_in("load", "AssertionError", code) for code in ("assert shape", "assert dtype")),
    "callers of a decorator": tuple(
        f'File "/home/user/app/model.py", line 3, in {name}\n' + raised_in("wrapper", "IndexError: pop from empty list")
        for name in ("load", "sample")
    ),
    "missing files": tuple(raised_in(name, "OSError: [Errno 2] No such file or directory: '/a/b'") for name in "fg"),
    "faults in a foreign call": tuple(
        raised_in(name, "OSError: exception: access violation reading 0x0") for name in "fg"
    ),
    "symbols that name a string class": tuple(
        f"ImportError: /a/ops.so: undefined symbol: _ZN3c10{name}ENSt12basic_stringIcEE" for name in ("3add", "3mul")
    ),
    "collectives": tuple(
        f"Watchdog caught collective operation timeout: WorkNCCL(SeqNum=2, OpType={name}) ran for 600 milliseconds"
        for name in ("ALLREDUCE", "BROADCAST")
    ),
    "source files": ("ggml/src/ggml.c:12: fatal error", "ggml/src/fattn.cu:12: fatal error"),
    "operators": ("GGML_ASSERT(head_size_k == 64) failed", "GGML_ASSERT(head_size_k == 128) failed"),
    "announced errors": tuple(
        raised_in("call", f"ValueError: Exception encountered when calling layer 'a'.\n\n{detail}")
        for detail in ("the slice size is negative", "the input has the wrong rank")
    ),
}


@pytest.mark.parametrize("pair", SAME.values(), ids=SAME)
def test_one_crash_has_one_fingerprint(pair):
    one, other = (crash_of(text).fingerprint for text in pair)
    assert re.fullmatch(r"v1:[0-9a-f]{16}", one)
    assert one == other


@pytest.mark.parametrize("pair", DIFFERENT.values(), ids=DIFFERENT)
def test_different_crashes_have_different_fingerprints(pair):
    assert len({crash_of(text).fingerprint for text in pair} - {None}) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Segmentation fault (core dumped)",
        "free(): invalid pointer",
        "RuntimeError: HIP error: hipErrorLaunchFailure",
        "IndexError: list index out of range",
        "RuntimeError: CUDA error: an illegal memory access was encountered",
        "Memory access fault by GPU node-1 on address 0x7f00. Reason: Page not present.",
        "bits/stl_vector.h:1123: Assertion '__n < this->size()' failed.",
        "main: error: failed to load model 'a.gguf'",
        raised_in("run", "ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)"),
    ],
)
def test_too_little_to_tell_has_no_fingerprint(text):
    crash = crash_of(text)
    assert (crash.fingerprint, is_distinctive(crash)) == (None, False)


def test_only_a_distinctive_message_decides_alone():
    assert is_distinctive(crash_of(raised_in("run", "ValueError: the prompt has no tokens")))
    assert not is_distinctive(crash_of(raised_in("run", "IndexError: list index out of range")))


@pytest.mark.parametrize(
    ("message", "fragments"),
    [
        (
            "Cannot reshape array of size 256 into shape (1,2). Try again.",
            ("Cannot reshape array of size", "into shape"),
        ),
        ("no tokenizer in /home/user/a at 0x7f00, error 12", ("no tokenizer in", "at", ", error 12")),
        ("/opt/lib/libfoo.so.1: undefined symbol: run", ("libfoo", ": undefined symbol: run")),
        ("Graph execution error:\nthe index is negative", ("the index is negative",)),
        ("", ()),
    ],
)
def test_stable_fragments(message, fragments):
    assert stable_fragments(message) == fragments


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("ValueError: The tokenizer has 12 unknown pieces", ("the tokenizer has unknown pieces",)),
        (
            'File "a/run.py", line 3, in pick\nIndexError: list index out of range',
            ("list index out of range", "run.py:pick"),
        ),
        ("Segmentation fault (core dumped)", ()),
    ],
)
def test_a_fingerprint_keeps_its_parts(text, parts):
    assert extract_crashes(text)[0].fingerprint_parts == parts
