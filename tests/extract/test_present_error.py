import pytest

from bot.extract.crashes import printed_crashes

OLD = "```\nRuntimeError: the sprocket registry was frozen\n```"
NEW = "```\nValueError: a gear needs at least three teeth\n```"


@pytest.mark.parametrize("lead_in", ["### Now", "**Update:** that is solved.", "EDIT 2:", "After fixing the path:"])
def test_the_error_that_the_reporter_has_now_leads(lead_in):
    assert [each.type for each in printed_crashes(f"{OLD}\n\n{lead_in}\n{NEW}")] == ["ValueError", "RuntimeError"]


@pytest.mark.parametrize("between", ["After trying another flag:", "```\nupdate: 3 rows\n```", "And also:"])
def test_otherwise_the_first_leads(between):
    assert printed_crashes(f"{OLD}\n\n{between}\n{NEW}")[0].type == "RuntimeError"
