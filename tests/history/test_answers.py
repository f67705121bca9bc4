from datetime import UTC, datetime, timedelta

import pytest

from bot.history.answers import Pick, pick_answer
from bot.report.thread import Comment, Issue

CLOSED = datetime(2025, 6, 2, tzinfo=UTC)
ADVICE = "The wheel was built for another driver, so try the one from the nightly index instead."
OTHER_ADVICE = "You should clear the kernel cache in your home folder and then start the server anew."
REQUEST = "Could you please share the output of the tool with verbose logging, and the steps to reproduce?"


def picked(*comments):
    """Each is an author and a body, and perhaps more of its fields. "maintainer" has the badge."""
    thread = tuple(
        Comment(place, body, author, by_member=author == "maintainer", **(more[0] if more else {}))
        for place, (author, body, *more) in enumerate(comments)
    )
    pick = pick_answer(Issue("It crashes.", author="reporter", state="closed", closed_at=CLOSED, comments=thread))
    return pick and pick.answer


def test_a_confirmation_credits_the_advice_before_it():
    assert picked(("helper", ADVICE), ("reporter", "That fixed it, thanks!"), ("maintainer", "Closing.")) == 0


def test_a_confirmation_that_says_how_is_the_answer():
    assert picked(("maintainer", REQUEST), ("reporter", "Solved by removing the old wheel.")) == 1


@pytest.mark.parametrize("confirmation", ["@helper it works now", f"> {ADVICE}\n\nIt works now."])
def test_a_mention_or_a_quote_outranks_position(confirmation):
    assert picked(("helper", ADVICE), ("other", OTHER_ADVICE), ("reporter", confirmation)) == 0


def test_a_request_for_information_is_not_credited():
    assert picked(("maintainer", REQUEST), ("reporter", "It is solved.")) is None


@pytest.mark.parametrize(
    "words",
    [
        "That has not fixed it.",
        "Is this fixed?",
        "I hope this gets fixed.",
        "I'll report back if that solves it.",
        "The CPU build works on this machine.",
        "```\nconflict resolved\n```",
        "> That fixed it for me",
    ],
)
def test_what_only_sounds_like_success_is_none(words):
    assert picked(("helper", ADVICE), ("reporter", words)) is None


def test_a_fix_that_did_not_last_is_no_answer():
    lasting = [("maintainer", "This was fixed in 1.4.2."), ("reporter", "That solved it.")]
    assert (picked(*lasting), picked(*lasting, ("reporter", "It still crashes."))) == (0, None)


@pytest.mark.parametrize(
    ("author", "words", "expected"),
    [
        ("maintainer", "This was fixed by https://github.com/acme/widget/pull/9", 0),
        ("maintainer", "That card is not supported by this backend.", 0),
        ("passer-by", "That card is not supported by this backend.", None),
        ("maintainer", "Please check whether it is fixed in 1.4.2.", None),
        ("maintainer", "Closing after no response. Old cards are not supported.", None),
        ("maintainer", "/triage learn Fixed in 1.4.2.", None),
    ],
)
def test_unconfirmed_it_must_name_a_fix_or_a_cause(author, words, expected):
    assert picked((author, words)) == expected


def test_votes_lift_an_explanation_and_not_a_me_too():
    votes = {"thumbs_up": 6}
    assert picked(("a", "Me too.", votes), ("b", "It is caused by the old loader.", votes)) == 1


def test_a_late_explanation_is_about_someone_else():
    assert picked(("maintainer", "Your card is not supported.", {"created_at": CLOSED + timedelta(days=90)})) is None


def test_a_bot_gives_no_answer():
    assert picked(("robot", "This was fixed in 1.4.2.", {"by_bot": True})) is None


def test_a_confirmed_pick_rests_on_the_confirmation():
    thread = (Comment(0, ADVICE, "helper"), Comment(1, "Same here.", "other"), Comment(2, "It worked.", "reporter"))
    assert pick_answer(Issue("It crashes.", author="reporter", comments=thread)) == Pick(answer=0, evidence=2)


def test_a_badge_thanks_and_votes_make_no_answer_of_small_talk():
    assert picked(("maintainer", "Good catch!", {"thumbs_up": 9}), ("reporter", "Thanks.")) is None


def test_thanks_count_only_as_the_last_word():
    thanked = [("maintainer", ADVICE), ("reporter", "Thanks.")]
    assert (picked(*thanked), picked(*thanked, ("reporter", "Here is one more trace."))) == (0, None)


def test_a_success_that_the_reporter_went_on_from_confirms_nothing():
    more = [("reporter", "Now the loader aborts."), ("reporter", "Here is its trace.")]
    assert picked(("helper", ADVICE), ("reporter", "That worked."), *more) is None


def test_a_promise_to_look_is_no_answer():
    guess = "It may be a known issue of the loader."
    assert (picked(("maintainer", guess)), picked(("maintainer", f"{guess} Let me check."))) == (0, None)


def test_a_recap_does_not_outrank_the_confirmed_advice():
    recap = ("maintainer", "Glad that it is resolved, closing this.")
    assert picked(("helper", ADVICE), ("reporter", "It works now."), recap) == 0


@pytest.mark.parametrize("line", ["[  12.345] gpu: mode not supported", "fan speed    not supported"])
def test_output_without_a_fence_is_not_what_they_say(line):
    assert picked(("maintainer", f"Mine prints this.\n{line}")) is None


def test_a_cue_deep_in_a_long_text_is_chance():
    assert picked(("maintainer", "Here is some history. " * 60 + "That card is not supported.")) is None


def test_a_reminder_is_not_credited():
    assert picked(("helper", ADVICE), ("maintainer", "Did you try that?"), ("reporter", "It works now.")) == 0


def test_a_fix_without_its_version_or_change_is_no_answer():
    closing = "and I am going to close the ticket."
    assert picked(("maintainer", f"This has been fixed, {closing}")) is None
    assert picked(("maintainer", f"This has been fixed in 6.4.1, {closing}")) == 0


def test_the_reporters_last_word_on_what_they_changed_is_the_answer():
    story = "I found the cause. Removing `--split` lets it run."
    assert picked(("reporter", story), ("maintainer", "Good to know.")) == 0
