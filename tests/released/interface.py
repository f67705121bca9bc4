"""What programs can rely on, as a set of names. Uses only what every release has."""

import json
import subprocess
import sys
from pathlib import Path

import click
import yaml

import bot.extract
from bot.cli.main import dejacrash
from bot.settings import Settings
from bot.web.app import create_app

ROOT = Path(bot.__file__).parents[1]
FREE_FORM = {"versions", "environment"}


def run(*arguments):
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


def interface(issues, folder):
    app = create_app(Settings({"GITHUB_WEBHOOK_SECRET": "secret", "DATABASE_URL": f"sqlite:///{folder}/routes.db"}))
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    return {
        *_commands(dejacrash, "dejacrash"),
        *(
            f"route {method} {rule}".replace("<path:rule", "<rule")
            for rule in app.url_map.iter_rules()
            for method in rule.methods & {"GET", "POST"}
        ),
        *(key for line in run("scan", issues, "--json").splitlines() for key in _keys(json.loads(line), "json")),
        *(f"export {name}" for name in bot.extract.__all__),
        *(f"input {name}" for name in action["inputs"]),
        *(f"rule {path.stem}" for path in ROOT.glob("knowledge/*/*.yml")),
    }


def _commands(command, path):
    for parameter in command.params:
        yield from (f"{path} {name}" for name in parameter.opts if name.startswith("-"))
    yield path
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _commands(command.get_command(context, name), f"{path} {name}")


def _keys(value, path):
    if value is not None:
        yield f"{path}: {type(value).__name__}"
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, f"{path}[]")
    elif isinstance(value, dict):
        for key in value.keys() - FREE_FORM:
            yield from _keys(value[key], f"{path}.{key}")
        yield from (f"{path}.{key}" for key in value)
