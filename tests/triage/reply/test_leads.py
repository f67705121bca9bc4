"""The wording of leads and origins."""

from dataclasses import replace

import pytest

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.diagnosis import diagnose
from bot.history.earlier import Earlier
from bot.history.outcomes import Fix
from bot.history.past import Recollection
from bot.history.twins import FixedTwin, TwinVerdict
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.source.model import Commit, Lead, Origin, Provenance, Sign
from bot.triage.reply.body import Reply
from bot.triage.reply.leads import origin_line
from tests.support import crashes
from tests.support.histories import START

URL = "https://github.com/acme/widget"
PLACE = Origin("widget/my loader (old).py", 3, "a" * 40)
COMMIT = Commit("b" * 40, START, "Fix the size", pull=12)


def said(lead, url=URL):
    return " ".join(Reply().with_source(Provenance(leads=(lead,)), url, None).sections)


@pytest.mark.parametrize("sign", [sign for sign in Sign if sign is not Sign.BISECTED])
def test_every_sign_is_short_and_links_its_pull_request_without_a_backlink(sign):
    text = said(Lead(sign, COMMIT, "v1.1.0", PLACE, "window_size", 2))
    assert "[#12](https://redirect.github.com/acme/widget/pull/12)" in text
    assert len(text.split()) <= 35


def test_the_reporter_is_not_told_their_own_bisection():
    assert said(Lead(Sign.BISECTED, COMMIT)) == ""


def test_what_is_said_of_the_release():
    lead = Lead(Sign.ERROR_QUOTED, COMMIT)
    assert said(replace(lead, release="v1.1.0")).endswith(", which is in `v1.1.0`.")
    assert said(lead).endswith(", which is not released yet.")
    assert "release" not in said(replace(lead, tags_releases=False))


def test_a_subject_stays_text():
    commit = Commit("b" * 40, START, "`x` @someone fixes #1 {name}")
    assert "`bbbbbbbbb` (`'x' @someone fixes #1 {name}`)" in said(Lead(Sign.ERROR_QUOTED, commit), None)


def test_the_origin_is_a_permalink_and_owners_get_no_ping():
    assert origin_line(Provenance(PLACE, ("@acme/models",)), URL) == (
        f"Raised at [`my loader (old).py:3`]({URL}/blob/{'a' * 40}/widget/my%20loader%20%28old%29.py#L3), "
        "owned by `@acme/models`."
    )
    assert origin_line(Provenance(), URL) == ""


@pytest.mark.parametrize("owners", [(), ("@acme/models",)])
@pytest.mark.parametrize("sign", [Sign.LINE_CHANGED, Sign.ERROR_QUOTED])
def test_a_reply_links_the_failing_line_once(sign, owners):
    body = Reply().with_source(Provenance(PLACE, owners, (Lead(sign, COMMIT, place=PLACE),)), URL, None).body()
    assert body.count("#L3") == 1
    assert ("`@acme/models`" in body) is bool(owners)


def test_and_still_does_when_a_fixed_twin_replaces_the_lead():
    reply = Reply().with_source(Provenance(PLACE, (), (Lead(Sign.LINE_CHANGED, COMMIT, place=PLACE),)), URL, None)
    twin = FixedTwin(Earlier(1, "closed"), Fix(pull=30), TwinVerdict.UNKNOWN)
    body = replace(reply, fingerprint="v1:a").with_past(Recollection(fixed=twin)).body()
    assert ("fixed already" in body, body.count("#L3")) == (False, 1)


def test_a_known_cause_leaves_only_fixes_and_the_reporters_own_suspect():
    leads = tuple(Lead(sign, COMMIT) for sign in (Sign.ERROR_QUOTED, Sign.BISECTED, Sign.YOUNG_LINE))
    cause = diagnose(read_thread(Issue(crashes.CONFIRMED)), builtin_knowledge()).primary_cause
    assert Provenance(leads=leads).beside(cause).leads == leads[:2]
    assert Provenance(leads=leads).beside(None).leads == leads


@pytest.mark.parametrize("steps", ["Upgrade widget. Use a smaller model.", "- Upgrade widget.\n- Use a smaller model."])
def test_a_rule_does_not_say_upgrade_beside_a_fix_that_is_not_released(steps):
    reply = Reply(sections=("**The model is not known.**", steps), rules=("some-rule",))
    body = reply.with_source(Provenance(leads=(Lead(Sign.ERROR_QUOTED, COMMIT),)), URL, None).body()
    assert "not released yet" in body
    assert "Upgrade" not in body
    assert "Use a smaller model." in body
    assert "\n-\n" not in body
    assert "- -" not in body
