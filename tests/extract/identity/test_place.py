import pytest

from bot.extract import Location, extract_crashes

TRACEBACK = 'Traceback (most recent call last):\n  File "run.py", line 3, in <module>\n    run()\n'


@pytest.mark.parametrize(
    ("text", "file", "line"),
    [
        ("/src/ggml/src/ggml.c:6399: GGML_ASSERT(n % 2 == 0) failed", "/src/ggml/src/ggml.c", 6399),
        (r"D:\a\ggml\ops.cpp:52: GGML_ASSERT(n > 0) failed", r"D:\a\ggml\ops.cpp", 52),
        ("Assertion failed: (size > 0), function take, file pool.c, line 12.", "pool.c", 12),
        ('ready INTERNAL ASSERT FAILED at "aten/engine.cpp":12', "aten/engine.cpp", 12),
        ("E 00:00:15.43 executorch:method.cpp:69] Input 0 has the wrong rank", "method.cpp", 69),
        ("E0101 10:00:00.000000 7 dnn.cc:45] Loaded runtime CuDNN library: 9.1.0 but source was", "dnn.cc", 45),
        ("model.mlir:4:10: error: 'linalg.generic' op has no body", "model.mlir", 4),
        ("hsa api call failure at line 900, file: rocminfo.cc. Call returned 4104", "rocminfo.cc", 900),
        ("Nova/Model.swift:31: Fatal error: no weights", "Nova/Model.swift", 31),
        (TRACEBACK + "RuntimeError: lite/kernels/pad.cc:79 rank != 4", "lite/kernels/pad.cc", 79),
        ("CUDA error: out of memory\n  current device: 0, in function alloc at cuda/pool.cu:7", "cuda/pool.cu", 7),
    ],
)
def test_the_place_that_an_error_prints_is_kept(text, file, line):
    assert extract_crashes(text)[0].location == Location(file, line)


@pytest.mark.parametrize(
    "text",
    [
        TRACEBACK + "ValueError: no tokens were given",
        "ERROR 03-12 09:15:02 [core.py:71] ValueError: no tokens were given",
        "#0  0x0000555555555131 in take (size=0) at pool.c:12\n#1  0x0000555555555149 in main () at main.c:4",
    ],
)
def test_the_place_of_a_frame_or_of_pythons_logger_is_not_the_errors(text):
    assert extract_crashes(text)[0].location is None
