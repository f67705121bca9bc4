"""A module for each verb."""

from bot.triage.commands.command import Verb
from bot.triage.commands.handler import Handler
from bot.triage.commands.verbs.ask import Ask
from bot.triage.commands.verbs.duplicate import Duplicate
from bot.triage.commands.verbs.explain import Explain
from bot.triage.commands.verbs.fixed import Fixed
from bot.triage.commands.verbs.help import Help
from bot.triage.commands.verbs.ignore import Ignore
from bot.triage.commands.verbs.learn import Learn
from bot.triage.commands.verbs.look import Look
from bot.triage.commands.verbs.same import Same
from bot.triage.commands.verbs.similar import Similar
from bot.triage.commands.verbs.state import StateCause
from bot.triage.commands.verbs.wrong import Wrong

_OTHERS = (Look(), Explain(), Similar(), Wrong(), StateCause(), Same(), Duplicate(), Fixed(), Learn(), Ask(), Ignore())
HANDLERS: dict[Verb, Handler] = {handler.verb: handler for handler in (*_OTHERS, Help(_OTHERS))}
