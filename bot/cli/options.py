"""What several commands share."""

import io
from pathlib import Path

import click

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.matching.knowledge import Knowledge
from bot.errors import InputError
from bot.settings import Settings
from bot.text.decode import decode_text

ENV_FILE = Path(".env")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
knowledge_option = click.option(
    "--knowledge",
    "knowledge_path",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Rules that add to or override the built-in ones.",
)
source_option = click.option(
    "--source",
    "git",
    metavar="DIR",
    type=click.Path(path_type=Path),
    callback=lambda context, option, path: path and _open_source(path),
    help="The project's git repository, bare or not, for origins, owners, leads and releases.",
)


# What only some options need is imported when they are given, so that `analyze` starts quickly.
def _open_source(path: Path) -> object:
    from bot.source.repository import Source

    return Source.open(path)


def read_rule_files(path: Path) -> list[tuple[str, bytes]]:
    from bot.diagnose.rules.loader import rule_files

    try:
        return list(rule_files(path))
    except OSError as error:
        raise InputError(f"cannot read {error.filename or path}: {error.strerror}") from None


def load_knowledge(path: Path | None) -> Knowledge:
    builtin = builtin_knowledge()
    if path is None:
        return builtin
    from bot.diagnose.rules.loader import load_rules

    loaded = load_rules(read_rule_files(path), builtin.rules)
    for problem in loaded.problems:
        click.echo(f"dejacrash: skipped a rule: {problem}", err=True)
    return builtin.extended(loaded.rules)


def load_settings() -> Settings:
    """The environment, over what `.env` in the working directory says."""
    settings = Settings()
    if not ENV_FILE.is_file():
        return settings
    from dotenv import dotenv_values

    try:
        saved = dotenv_values(stream=io.StringIO(decode_text(ENV_FILE.read_bytes())), interpolate=False)
    except OSError as error:
        raise InputError(f"cannot read {ENV_FILE}: {error.strerror}") from None
    return Settings({**{name: value or "" for name, value in saved.items()}, **settings.environment})
