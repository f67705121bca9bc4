import pytest

from bot.diagnose.authoring.check import example_report


@pytest.mark.parametrize(
    ("log", "start"),
    [
        ("E [executorch:EthosUBackend.cpp:290 execute()] Ethos-U invocation failed", "Ethos-U invocation failed"),
        ("09-27 03:31:40.854 285 288 E [Qnn ExecuTorch]: No device handle for backend 6", "No device handle"),
        (
            "[ERROR] [Qnn ExecuTorch]: Failed to finalize Qnn Graph with error: 1002\n"
            'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    lower()\n'
            "AssertionError: Failed to generate Qnn context binary.",
            "Failed to finalize Qnn Graph",
        ),
        (
            "E/tflite  ( 811): Following operations are not supported by GPU delegate:\n"
            "E/tflite  ( 811): The arena has no room for tensor 4",
            "The arena has no room",
        ),
        ("read_wav: WAV file 'talk.wav' must be 16 kHz\nerror: failed to read WAV file 'talk.wav'", "read_wav: WAV"),
        ("whisper_full_with_state: failed to encode\n./main: failed to process audio", "whisper_full_with_state"),
        (
            "E tokenizers:hf_tokenizer.cpp:60] Error parsing json file\n"
            "E 00:00:00.07 executorch:program.cpp:67] No method named 'step' in program",
            "No method named",
        ),
        (
            "failed to call OrtRun(). ERROR_MESSAGE:\nThe buffer is gone",
            "failed to call OrtRun(). ERROR_MESSAGE:\nThe buffer",
        ),
        ("The type initializer threw an exception.\n at Nova.Options.Make()\n at Nova.App.Start()", "The type init"),
        ("E Graph   : Add failed: Graph has errors:\nE Graph   : ; No timestamp", "Graph has errors:\n; No timestamp"),
        ('Microsoft.ML.NovaException:"No kernel fits the node"', "No kernel fits"),
        ("Tool run not found\n    at find (/app/a.js:3:9)\n    at call (/app/a.js:8:2)", "Tool run not found"),
    ],
)
def test_the_runtimes_own_line_leads_without_its_prefix(log, start):
    assert example_report(log).primary.message.startswith(start)


def test_litert_gives_the_reason_below_its_places():
    log = "ERROR: [litert/runtime/model.cc:92]\n└ ERROR: [./litert/cc/model.h:142]\n└ The subgraph has no tensors"
    assert example_report(log).primary.message.endswith("The subgraph has no tensors")


@pytest.mark.parametrize(
    "text",
    [
        "For my model, forward() returns Error::Ok but the output is wrong.",
        "My model's delegate has this:\n```\n  return kTfLiteError;\n```",
    ],
)
def test_success_and_source_code_are_no_status(text):
    assert example_report(text).primary is None


@pytest.mark.parametrize(
    ("log", "headline"),
    [
        (
            "plan: no slot: lookup failed\nllama_decode: failed to decode",
            "error: plan: no slot: lookup failed\nllama_decode: failed to decode",
        ),
        (
            "Cannot map the arena\nBackend NovaBackend is not registered.\nUnable to start\nDone in 3 s",
            "error: Backend NovaBackend is not registered.\nCannot map the arena\nUnable to start",
        ),
        ("Failed to map the arena\nSegmentation fault", "SIGSEGV: Failed to map the arena\nSegmentation fault"),
        ("INFO: Failed to find a cache\nSegmentation fault", "SIGSEGV: Segmentation fault"),
    ],
)
def test_unknown_lines_of_failure_belong_to_the_error_beside_them(log, headline):
    assert example_report(log).primary.headline == headline


@pytest.mark.parametrize(
    ("log", "culprit"),
    [
        (
            "2026.03.12 09:15:02.123 811 812 Error Unity DllNotFoundException: nova\n"
            "2026.03.12 09:15:02.123 811 812 Error Unity   at Nova.CodeExtension.Assert (Nova.Code code) [0x00000]\n"
            "2026.03.12 09:15:02.123 811 812 Error Unity   at Nova.Graph.Start () [0x00000]",
            "Nova.Graph.Start",
        ),
        (
            "Exception: The operation failed.\n"
            "Nova.Interpreter.ThrowIfError (Nova.Status status) (at Assets/Interpreter.cs:221)\n"
            "Nova.Interpreter.Invoke () (at Assets/Interpreter.cs:122)",
            "Nova.Interpreter.Invoke",
        ),
        (
            "0x00007FFB2C1B286E (ucrtbase) abort\n0x00007FFA7E1B2A3E (nova_c) nova::Packet::Get\n"
            "0x000001E2B5E3A1F2 (Mono JIT Code) (wrapper managed-to-native) Nova.Native:get (intptr)",
            "nova::Packet::Get",
        ),
        ("EXC_BAD_ACCESS: Exception 1\n  App  0x1023a4  plan (a.c:12)\n  App  0x1023b4  run (a.c:20)", "plan"),
        (
            "#0 0x00007f01 mlir::detail::ValueImpl::getKind() const /a/Value.h:72:45\n"
            "#1 0x00007f02 mlir::Value::getDefiningOp() const /a/Value.cpp:20:21\n"
            "#2 0x00007f03 nova::fold(mlir::Value) /a/Fold.cpp:9:3",
            "nova::fold",
        ),
        (
            "Error: No session\n  at z (nova.min.js:1:20)\n  at async yr.loadModel (nova.min.js:1:90)",
            "yr.loadModel",
        ),
        (
            "Exception Type: EXC_BAD_ACCESS (SIGSEGV)\nDecoder.embedAudio(_:at:)\nModel.transcribeAll(audio:)",
            "Decoder.embedAudio",
        ),
        (
            "frame #0: 0x0101 app`std::__1::__function::__func<nova::plan(int)::$_0, void ()>::operator()() + 8",
            "nova::plan::{lambda}::operator()",
        ),
    ],
)
def test_the_culprit_is_the_first_frame_with_a_name_of_the_programs(log, culprit):
    assert example_report(log).primary.culprit.function == culprit


def test_an_error_that_its_catcher_rewords_keeps_both_wordings():
    trace = 'Traceback (most recent call last):\n  File "load.py", line {}, in find_model\n    ...\n{}\n'
    log = "\nDuring handling of the above exception, another exception occurred:\n\n".join(
        [trace.format(3, "ModuleNotFoundError: No module named 'nova'"), trace.format(5, "ValueError: No such model")]
    )
    assert example_report(log).primary.message == "No module named 'nova'\nNo such model"


def test_readelfs_table_is_no_stack():
    assert example_report("0x0000000000000001 (NEEDED) Shared library: [libnova.so]\n" * 3).primary is None


@pytest.mark.parametrize(
    "log",
    [
        "[   16.472016] [drm] Cannot find any crtc or sizes",
        "Target CUDA RTL --> Unable to load library 'libcuda.so': libcuda.so: cannot open shared object file",
        "`2026-03-12 09:15:02.123456: W tf/dso_loader.cc:64] dlerror: libnova.so: cannot open shared object file",
        "E tokenizers:hf_tokenizer.cpp:60] Error parsing json file: parse error at line 1, column 1: syntax error",
        "I/lowmemorykiller(495): Kill 'com.example.mail' (811), uid 10137, oom_score_adj 905 to free 9000kB rss",
        "libc++abi: terminating due to uncaught exception of type",
        'throw NovaError.badWeights("The file is cut short")',
        'NovaError.badWeights("No file at \\(path)")',
        'printk("***** USAGE FAULT *****");',
    ],
)
def test_probes_routine_and_source_code_are_no_crash(log):
    assert example_report(log).primary is None


@pytest.mark.parametrize(
    ("log", "headline", "culprit"),
    [
        (
            "libc++abi: terminating due to uncaught exception of type\nstd::runtime_error: The arena is gone",
            "std::runtime_error: The arena is gone",
            None,
        ),
        (
            "/app/main.js:9\n  throw ex;\n  ^\n5301872\n(Use `node --trace-uncaught ...` to show where it was thrown)",
            "error: Uncaught 5301872",
            None,
        ),
        (
            "[jni.cc:91] Failed to map the arena\n\ncom.example.NovaException\n at com.example.Nova.map(Nova.kt:3)",
            "com.example.NovaException: Failed to map the arena",
            "com.example.Nova.map",
        ),
        (
            "ValueError: No such model\n\nAt:\n  /app/nova.py(17): load\nLoading failed\n  at open (/app/a.js:1:56)",
            "ValueError: No such model",
            "load",
        ),
        (
            'Fatal Python error: Aborted\n\nCurrent thread 0x01 (the writer):\n  File "a.py", line 8 in write\n\n'
            'Thread 0x02 (idle):\n  File "a.py", line 3 in wait',
            "SIGABRT: Aborted",
            "write",
        ),
    ],
)
def test_an_error_is_read_across_its_lines(log, headline, culprit):
    crash = example_report(log).primary
    assert (crash.headline, crash.culprit and crash.culprit.function) == (headline, culprit)


@pytest.mark.parametrize("rest", ["(off", "(offset 0x16f", "(offset 0x16f8000) (Build", "(BuildId: 81ef"])
def test_what_is_left_of_a_cut_row_is_no_function(rest):
    log = f"#00 pc 006d1322  /data/app/libnova.so\n#01 pc 006cf10d  /data/app/libnova.so {rest}"
    assert [frame.function for frame in example_report(log).primary.frames] == [None, None]


@pytest.mark.parametrize(
    ("log", "type_"),
    [
        ("++ MbedOS Fault Handler ++\n\nFaultType: HardFault\n\nContext:\nR0   : 00000000", "error"),
        ("[00:00:02.201,000] <err> os: ***** MPU FAULT *****", "error"),
        ("Hard fault. irq=3, pc=0x10001a2c, lr=0x10000f65", "error"),
        ("I/lowmemorykiller(495): Kill 'com.example.app' (811), uid 10137, oom_score_adj 0 to free 9000kB", "SIGKILL"),
    ],
)
def test_a_devices_verdict_is_a_crash_that_is_grouped_with_no_other(log, type_):
    crash = example_report(log).primary
    assert (crash.type, crash.fingerprint) == (type_, None)
