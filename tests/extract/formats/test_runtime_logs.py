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
