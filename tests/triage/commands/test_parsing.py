import pytest

from bot.triage.commands.parsing import Command, Verb, parse_commands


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
        ("> quoted\n/triage help", [Command(Verb.HELP)]),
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
        "- /triage",
        "<!--\n/triage\n-->",
        "<pre>\n\n/triage\n</pre>",
    ],
)
def test_not_commands(body):
    assert parse_commands(body) == ()


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("/triage wrogn", "Did you mean `/triage wrong`?"),
        ("/triage @everyone", "There is no command `@everyone`."),
        ("/triage ask symbol", "Did you mean `/triage ask symbols`?"),
        ("/triage as", "needs the id of a rule"),
        ("/triage same", "needs an issue of this repository"),
        ("/triage same https://github.com/other/repo/issues/1", "needs an issue of this repository"),
    ],
)
def test_mistakes(body, answer):
    (mistake,) = parse_commands(body, "acme/widget")
    assert answer in mistake.answer
