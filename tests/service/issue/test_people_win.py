"""Random edits, commands, label changes, deletions, failures and redeliveries."""

import tempfile
from contextlib import ExitStack, suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.github.errors import UnavailableError
from standin import GitHub
from tests.support import crashes
from tests.support.bot import Bot, replies

BODIES = st.sampled_from(
    [crashes.CONFIRMED, crashes.SYMPTOM, crashes.alignment_crash("1.1.0"), crashes.unknown_crash(), crashes.QUESTION]
)
LABELS = st.sampled_from(["crash", "crash: known", "crash: unmatched", "bug"])
RULES = [crashes.FP16_RULE, crashes.RESHAPE_RULE, crashes.ALIGNMENT_RULE]
COMMANDS = st.sampled_from(["", "ignore", "wrong", "help", "same #1", f"wrong {RULES[0]}", f"as {RULES[0]}"])


class PeopleWin(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.resources = ExitStack()
        self.github = self.resources.enter_context(GitHub())
        self.bot = Bot(self.github, self.resources.enter_context(tempfile.TemporaryDirectory()))
        self.repo = self.github.create_repo("acme/widget")
        self.bot.look(self.repo.open_issue("Earlier", crashes.unknown_crash(1)))
        self.added, self.removed, self.withdrawn = set(), set(), set()
        self.deleted = self.ignored = False

    def teardown(self):
        self.bot.engine.dispose()
        self.resources.close()

    @initialize(body=BODIES)
    def open(self, body):
        self.issue = self.repo.open_issue("Crash", body)
        self.bot.look(self.issue)

    @rule(body=BODIES, cut_at=st.sampled_from([None, "/labels", "/comments", "/reactions"]), after=st.booleans())
    def edit(self, body, cut_at, after):
        self.issue.edit(body=body)
        if cut_at:
            fault = self.github.faults.add("POST", cut_at, status=502, after=after)
            with suppress(UnavailableError):
                self.bot.look(self.issue)
            fault.clear()

    @rule(body=BODIES, author=st.sampled_from(["reporter", "passer-by"]))
    def comment(self, body, author):
        self.issue.comment(body, by=author)

    @rule(text=COMMANDS)
    def strangers_command(self, text):
        self.issue.comment(f"/triage {text}", by="passer-by")

    @rule(text=COMMANDS)
    def command(self, text):
        verb, _, argument = text.partition(" ")
        if verb == "wrong":
            shown = [name for name in RULES for each in replies(self.issue) if f"rules={name}" in each.body]
            self.withdrawn |= {argument} if argument else set(shown)
        if verb == "as":
            self.withdrawn.discard(argument)
        self.ignored = {"ignore": True, "": False}.get(verb, self.ignored)
        self.deleted = self.deleted and not (verb in ("", "as") and not self.ignored)
        self.issue.comment(f"/triage {text}", by="maintainer")

    @rule(label=LABELS)
    def toggle_label(self, label):
        if self.issue.remove_label(label):
            self.added.discard(label)
            self.removed.add(label)
        else:
            self.issue.add_label(label)
            self.added.add(label)
            self.removed.discard(label)

    @precondition(lambda self: replies(self.issue))
    @rule()
    def delete_reply(self):
        replies(self.issue)[0].delete(by="maintainer")
        self.deleted = True

    @rule()
    def lose_database(self):
        self.bot.lose_database()

    @invariant()
    def decisions_stand_and_a_redelivery_writes_nothing(self):
        self.bot.settle(self.issue)
        ours = replies(self.issue)
        assert len(ours) <= (0 if self.deleted or self.ignored else 1)
        assert self.added <= set(self.issue.labels)
        assert self.removed.isdisjoint(self.issue.labels)
        assert not self.ignored or set(self.issue.labels) == self.added
        assert not any(name in each.body for name in self.withdrawn for each in ours)


TestPeopleWin = PeopleWin.TestCase
TestPeopleWin.settings = settings(
    derandomize=True, max_examples=15, stateful_step_count=12, deadline=None, suppress_health_check=list(HealthCheck)
)
