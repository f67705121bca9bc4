import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.triage.commands.command import Command, Verb
from bot.triage.commands.parsing import parse_commands


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("/triage", [Command(Verb.LOOK)]),
        ("Thanks.\r\n  /TRIAGE   Wrong  \r\nMore.", [Command(Verb.WRONG)]),
        ("/triage\u00a0as `Some-Rule`", [Command(Verb.AS, "some-rule")]),
        ("/triage same #12.", [Command(Verb.SAME, "12")]),
        ("/triage same https://github.com/Acme/widget/issues/12", [Command(Verb.SAME, "12")]),
        ("/triage ask Symbols", [Command(Verb.ASK, "symbols")]),
        ("/triage wrong\n/triage as x", [Command(Verb.WRONG), Command(Verb.AS, "x")]),
        (
            "/triage learn Set `X=1`:\n\n```\n/triage no\n```",
            [Command(Verb.LEARN, "Set `X=1`:\n\n```\n/triage no\n```")],
        ),
        ("/triage learn Do this.\n/triage help", [Command(Verb.LEARN, "Do this."), Command(Verb.HELP)]),
        ("> quoted\n\n/triage help", [Command(Verb.HELP)]),
        ("/triage duplicate #12", [Command(Verb.DUPLICATE, "12")]),
        ("/triage fixed by #430.", [Command(Verb.FIXED, "#430")]),
        ("/triage fixed https://github.com/acme/widget/pull/430/files", [Command(Verb.FIXED, "#430")]),
        ("/triage fixed in v0.9.2", [Command(Verb.FIXED, "v0.9.2")]),
        ("/triage fixed `0A1b2c3d`", [Command(Verb.FIXED, "0a1b2c3d")]),
        ("<blockquote>\n\nsaid\n\n</blockquote>\n\n/triage help", [Command(Verb.HELP)]),
        ("- an item\n/triage help", [Command(Verb.HELP)]),
        ("A stray ` tick\n/triage help", [Command(Verb.HELP)]),
        ("```\ncode\n```\n/triage help", [Command(Verb.HELP)]),
    ],
)
def test_commands(body, expected):
    assert list(parse_commands(body, "acme/widget")) == expected


@pytest.mark.parametrize(
    "body",
    [
        "Try /triage",
        "/triaged",
        "/triage/notes.md",
        "`/triage`",
        "`a\n/triage ignore\nb`",
        "```\n/triage\n```",
        "````\n```\n/triage\n````",
        "~~~\n/triage",
        "Text\n\n    /triage",
        "> /triage",
        "> text\n> /triage",
        "> he wrote:\n/triage ignore",
        "<blockquote>\n\n/triage ignore\n\n</blockquote>",
        "He wrote <blockquote>\n/triage ignore\n</blockquote>",
        "Hidden <!-- here\n/triage ignore\n-->",
        "``a ` b\n/triage ignore\nc``",
        "see /triage " + "`" * 65_000,
        "- /triage",
        "<!--\n/triage\n-->",
        "<pre>\n\n/triage\n</pre>",
    ],
    ids=lambda body: body[:40],
)
def test_not_commands(body):
    assert parse_commands(body) == ()


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("/triage wrogn", "Did you mean `/triage wrong`?"),
        ("/triage @everyone", "There is no command `@everyone`."),
        ("/triage fixed soon", "needs a pull request of this repository, a commit or a version"),
        ("/triage duplicate", "`/triage duplicate` needs an issue"),
        ("/triage as", "needs the id of a rule"),
        ("/triage same", "needs an issue of this repository"),
        ("/triage same https://github.com/other/repo/issues/1", "needs an issue of this repository"),
    ],
)
def test_mistakes(body, answer):
    (mistake,) = parse_commands(body, "acme/widget")
    assert answer in mistake.answer


noise = st.lists(st.sampled_from(["`", "``", "<!--", "-->", "<b>", "\\", "*", "[", " ", "x", "\n", "\n\n", "- "])).map(
    "".join
)


@settings(derandomize=True, deadline=None)
@given(noise, noise)
def test_nothing_in_a_quotation_or_a_fence_is_a_command(before, after):
    text = f"{before}\n/triage ignore\n{after}"
    assert parse_commands("\n".join(f"> {line}" for line in text.split("\n"))) == ()
    assert parse_commands(f"~~~\n{text}\n~~~") == ()
    assert parse_commands(f"/triage help\n\n{text}")[0] == Command(Verb.HELP)
