"""The templates' filters: rules and frames, as a page shows them."""

from markupsafe import Markup, escape

from bot.diagnose.rules.conditions import Conditions
from bot.diagnose.rules.rule import Rule, Step
from bot.render.reply_html import code_html, reply_html
from bot.report.environment.vocabulary import lead_for
from bot.report.runtimes import display_name

_PLAIN_WORDS = {"a", "an", "the", "no", "one", "two", "this", "not", "more", "less", "another", "several"}


def with_code(text: str) -> Markup:
    """For titles, whose only Markdown is code spans."""
    return Markup().join(code_html(part) if index % 2 else escape(part) for index, part in enumerate(text.split("`")))


def heading(rule: Rule, title: str = "") -> str:
    """A title is written to end a sentence. Only plain words get a capital: `coremltools` is a name."""
    title = rule.readable(title or rule.title)
    return title[0].upper() + title[1:] if title.partition(" ")[0] in _PLAIN_WORDS else title


def step_html(step: Step, rule: Rule) -> Markup:
    """A step's text leaves its platform to `when`, so that goes before it: "On Windows: ..."."""
    leads = list(dict.fromkeys(map(_lead, step.when)))
    lead = "; or ".join(leads[:1] + [_uncapitalised(each) for each in leads[1:]]) if all(leads) else ""
    text = rule.readable(step.do)
    return reply_html(f"**{lead}:** {text}" if lead else text)


def breakable(symbol: str) -> Markup:
    return Markup("::<wbr>").join(symbol.split("::"))


def path_tail(path: str) -> str:
    parts = path.replace("\\", "/").split("/")
    return path if len(parts) <= 3 else "/".join(["…", *parts[-2:]])


def _lead(conditions: Conditions) -> str:
    parts = [
        " or ".join(_uncapitalised(lead) for value in values if (lead := lead_for(name, value)))
        for name, values in conditions.facts.items()
    ]
    parts += [f"with {display_name(name)} `{bounds}`" for name, bounds in conditions.versions.items()]
    parts += [
        f"with `{name}`" + ("" if values == ("true",) else " at " + " or ".join(f"`{each}`" for each in values))
        for name, values in conditions.settings.items()
    ]
    text = ", ".join(filter(None, parts))
    return text[:1].upper() + text[1:]


def _uncapitalised(lead: str) -> str:
    return lead[:1].lower() + lead[1:]
