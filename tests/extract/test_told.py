import pytest

from bot.extract import Post, extract_crashes, read_posts

TITLE = "The model does not load"


def headlines(body, title=TITLE):
    return [crash.headline for crash in read_posts([Post(body)], title)]


@pytest.mark.parametrize(
    ("body", "headline"),
    [
        ('It fails with "Could not map the weights" every time.', "error: Could not map the weights"),
        ("I am getting a `Failed to plan memory` error here.", "error: Failed to plan memory"),
        ("The call gives me error: `noFactoryAvailable`.", "error: noFactoryAvailable"),
        ("getting error: The weights cannot be found.", "error: The weights cannot be found."),
        ("I get this error:\n```\nStarting\nUnable to plan the arena\nDone\n```", "error: Unable to plan the arena"),
        ("E/Nova ( 811): Failed to open the model", "error: Failed to open the model"),
        ("The load fails with error 34 (0x22), why?", "error: load fails with error 34 (0x22)"),
        ("All I have is status 0x14.", "error: status 0x14"),
        ('It says "ExecutorchError Code=32" and stops.', "error: ExecutorchError Code=32"),
        ("I get this error (Cannot create a session).", "error: Cannot create a session"),
        ("It throws an error: _The interpreter is null_ at once.", "error: The interpreter is null"),
        ("I got an error saying:\n```\nThe known values are A and B\n```", "error: The known values are A and B"),
        ("```\nMapped 3 files\nThe arena plan has failed (13)\n```", "error: The arena plan has failed (13)"),
        ("```\nCannot map it\n4 files\nUnable to go on\n```", "error: Cannot map it\nUnable to go on"),
        ("Seen today.\n\n    nova: could not open the arena", "error: nova: could not open the arena"),
        ("```\nERROR: Failed to build program executable\n```", "error: Failed to build program executable"),
        ("On a phone.\n```\nThe rank must be 4 or less\n```", "error: The rank must be 4 or less"),
        ("The sample throws INTERNAL: The header is invalid.", "error: INTERNAL: The header is invalid"),
        ('Getting the error "Error: no room. RangeError: Out of memory" in Safari.', "RangeError: Out of memory"),
        ("Creating it ends in error code 19451592.", "error: error code 19451592"),
        ("It stops with the message Weights cannot be mapped. Why?", "error: Weights cannot be mapped"),
        ("I get the following error:\n```\nStarting\nThe arena is too small\n```", "error: The arena is too small"),
        ("It gave the error as follows:\n`The arena does not grow`", "error: The arena does not grow"),
        ("A phone returns the error [Error: Failed to map it], sadly.", "error: Error: Failed to map it"),
        ("2026-03-12 09:15:02,123 - nova.pool - ERROR - No weights in the model", "error: No weights in the model"),
        ("Couldn't map /data/app/tiny.bin", "error: Couldn't map /data/app/tiny.bin"),
        ("Invoking it causes a HardFault on the board.", "error: causes a HardFault"),
    ],
)
def test_an_error_that_the_reporter_points_to_is_read(body, headline):
    assert headlines(body) == [headline]


@pytest.mark.parametrize(
    ("title", "headline"),
    [
        ("[Bug] Nova/Eval.swift:16: Fatal error: No array was given", "Fatal error: No array was given"),
        ("ValueError: No weights were found when loading a model", "ValueError: No weights were found"),
        ("[method.cpp:825] Error setting input 0: 0x10", "error: Error setting input 0: 0x10"),
        ('The sample app says "Load failed:20"', "error: Load failed:20"),
        ('Loading a model fails - "No usable runtime found"', "error: No usable runtime found"),
        ("Segfault on a Raspberry Pi", "SIGSEGV: Segmentation fault"),
    ],
)
def test_the_title_is_read_when_the_body_shows_nothing(title, headline):
    assert headlines("Any ideas?", title) == [headline]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Better messages for a lost device", "Say what caused a `VK_ERROR_DEVICE_LOST`."),
        ("[Feature] Retry loading a model", 'Today it fails with "Could not map the weights".'),
        ("Cannot build the model runner", 'It fails with "Could not find the compiler".'),
        (TITLE, 'It fails with "undefined reference to run".'),
        (TITLE, 'Without the check it would fail with "Could not map the weights".'),
        (TITLE, "I get a `RuntimeError` error."),
        (TITLE, "```\nNo log was written here\n```"),
        (TITLE, "```\nRun with --missing ok and wait\n```"),
        (TITLE, "I get the error:\n\nType 'Model' has no member 'load'"),
        (TITLE, "Failed to get it going on two phones so far"),
        (TITLE, "2026-03-12 09:15:02,123 - nova.pool - WARNING - No weights in the model, error 0"),
        (TITLE, "E/libc ( 811): No access to the property ro.product.model, error 0"),
        (TITLE, "An unaligned arena would end in a HardFault."),
        ("The model is slow", "On a Mac.\n2026-03-12 09:15:02,123 - nova.pool - ERROR - No cache for the model"),
        (TITLE, '```\nconsole.error("Error loading model:", error);\n```'),
        (TITLE, "```\nFailed to find a cache\n" + "Step done\n" * 8 + "```"),
        ("Support for another model", "```\nserve: error: invalid choice: 'nova'\n```"),
        (TITLE, "I get this error:\n```\n/bin/bash: ./convert: No such file or directory\n```"),
        ("The model's output is off", "I get a mean error 0.5 and a relative error 12.5 on it."),
        ("The model's output is off", "An older release gave me a segfault, but this one runs."),
        ("A link on the site is dead", 'It fails with "Page not found here".'),
    ],
)
def test_talk_about_errors_is_no_crash(title, body):
    assert headlines(body, title) == []


@pytest.mark.parametrize(
    ("title", "opening"),
    [
        ("The app traps once a model is loaded", "On an iPad."),
        ("The Vulkan build aborts on a phone", "Since Monday."),
        ("An encoder does not compile for the NPU", "Since Monday."),
        ("A model has weights that the loader does not expect", "Loading then fails."),
    ],
)
def test_a_block_is_read_however_the_failure_is_worded(title, opening):
    assert headlines(f"{opening}\n```\nThe rank must be 4 or less\n```", title) == ["error: The rank must be 4 or less"]


def test_a_comment_is_not_searched_for_told_errors():
    assert (
        read_posts([Post("Is it supported?"), Post('It fails with "Could not map the weights".', False)], TITLE) == ()
    )


def test_a_bare_status_is_grouped_with_no_other():
    assert extract_crashes("The load fails with error 34 (0x22).", TITLE)[0].fingerprint is None


def test_the_title_chooses_among_errors():
    body = "```\nValueError: The tokenizer has no pieces\n```\n\n```\nOSError: The weights are cut short at byte 7\n```"
    assert headlines(body)[0].startswith("ValueError")
    assert headlines(body, 'Loading says "weights are cut short"')[0].startswith("OSError")


def test_the_titles_error_leads_only_over_a_bare_signal():
    title = "ValueError: No weights were found"
    assert headlines("Segmentation fault (core dumped)", title) == [title]
    assert headlines("KeyError: 'norm'", title) == ["KeyError: 'norm'"]
