"""The `dejacrash` command: finds the subcommand, and turns failures into one line and an exit status."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from bot import __version__
from bot.errors import ExplainedError

# Imported on demand, so that `analyze` does not pay for the server's stack.
_MODULES = {
    "analyze": "analyze",
    "scan": "scan",
    "digest": "digest",
    "learn": "learn",
    "backfill": "backfill",
    "rules": "rules",
    "serve": "serve",
    "web": "serve",
    "worker": "serve",
    "jobs": "jobs",
    "action": "action",
    "setup": "setup",
    "doctor": "doctor",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"bot.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="dejacrash", message="%(prog)s %(version)s")
def dejacrash() -> None:
    """Recognises crashes in GitHub issues, and answers with the known cause and a workaround.

    \b
    Examples:
      dejacrash analyze crash.log
      dejacrash scan OWNER/REPO --html report.html
      dejacrash setup && dejacrash serve
    """


def main() -> None:
    # Starting up makes many objects that all stay; looking for garbage among them would be a tenth of `analyze`.
    gc.set_threshold(100_000)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old terminal's encoding must not cost the result
    try:
        dejacrash(prog_name="dejacrash")
    except ExplainedError as error:
        click.echo(f"dejacrash: {error}", err=True)
        sys.exit(error.exit_status)
    except BrokenPipeError:
        os._exit(0)  # the reader, such as `head`, has had enough
    except Exception as error:
        from bot.store.faults import storage_fault  # only now, as it loads SQLAlchemy

        if not (fault := storage_fault(error)):
            raise
        click.echo(f"dejacrash: {fault}", err=True)
        sys.exit(1)
    finally:
        gc.freeze()  # nor is any worth collecting on the way out
