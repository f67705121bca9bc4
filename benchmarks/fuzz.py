"""Coverage-guided fuzzing of all that reads other people's text. Needs `pip install atheris`.

    python -m benchmarks.fuzz reports|commands|markers|rules -max_total_time=300

Further arguments go to libFuzzer. It stops at an exception, or at an input that takes seconds, and saves that input.
"""

import sys
import tempfile
from pathlib import Path

import atheris

ROOT = Path(__file__).parent.parent

with atheris.instrument_imports(include=["bot"]):
    from bot.diagnose.rules.loader import load_rules
    from bot.extract.formats import all_formats
    from bot.report.markers import our_comments, read_marker, sealed, was_edited
    from bot.report.reading import read_thread
    from bot.report.thread import Comment, Issue
    from bot.text.harmless import harmless
    from bot.text.quoting import quote
    from bot.triage.commands.parsing import MAX_COMMANDS_PER_COMMENT, parse_commands
    from bot.triage.learning.focus import read_focus

    all_formats()  # imports them while imports are instrumented


def check_report(data: bytes) -> None:
    report = read_thread(Issue(data.decode(errors="replace")))
    for crash in report.crashes:
        assert crash.type or crash.message or crash.frames
        assert quote(crash.headline).count("`") == 2
    assert all(fact.value for fact in report.environment.facts)


def check_commands(data: bytes) -> None:
    text = data.decode(errors="replace")
    assert len(parse_commands(text, "acme/widget")) <= MAX_COMMANDS_PER_COMMENT
    assert text.endswith(read_focus(text)[1])
    assert parse_commands(f"{harmless(text.replace('/', ''))}\n\n/triage help")  # nothing is left open


def check_markers(data: bytes) -> None:
    text = data.decode(errors="replace")
    if marker := read_marker(text):
        assert read_marker(str(marker)) == marker
        assert not was_edited(Comment(1, sealed(text)))
    assert not our_comments([Comment(1, text, "stranger")], "bot", "reply")


def check_rule_file(data: bytes) -> None:
    loaded = load_rules([("rule.yml", data)])
    assert loaded.rules or loaded.problems


TARGETS = {
    "reports": (check_report, [path.read_bytes() for path in ROOT.glob("tests/extract/samples/*/*.txt")]),
    "commands": (check_commands, [b'> a\n\n/triage learn crash 2 matching "b" `c` @d <!-- e -->\n/triage same #1']),
    "markers": (check_markers, [b"<!-- dejacrash:v1 reply level=2 rules=a,b wrong=1:c.d hash=0a -->\nText"]),
    "rules": (check_rule_file, [path.read_bytes() for path in ROOT.glob("knowledge/mlx/*.yml")]),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    check, seeds = TARGETS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-max_len=4096", "-timeout=5", *sys.argv[2:]], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
