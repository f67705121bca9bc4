"""`dejacrash serve`, `web` and `worker`. The server's stack is imported only once a command runs."""

import errno
import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any, NoReturn

import click

from bot.cli.options import load_settings
from bot.errors import ExplainedError, InputError
from bot.logs import configure_logging
from bot.settings import Settings

_PORT_WAIT_SECONDS = 5

log = logging.getLogger(__name__)


def _address_options(command: Callable[..., Any]) -> Callable[..., Any]:
    host = click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 accepts other machines too.")
    port = click.option("--port", type=click.IntRange(1, 65535), help="By default PORT, or 8000.")
    return host(port(command))


def _require_a_shared_database(context: click.Context, option: click.Parameter, separate: bool) -> None:
    if separate and not load_settings().get("DATABASE_URL"):
        raise InputError(
            "DATABASE_URL is not set, so `web` and `worker` would each have a database of their own and nothing would "
            "be answered: set it to a PostgreSQL URL, or run `dejacrash serve`"
        )


_separate_option = click.option(
    "--separate",
    is_flag=True,
    expose_value=False,
    callback=_require_a_shared_database,
    help="The other processes have disks of their own: refuse to start without DATABASE_URL.",
)


@click.command()
@_address_options
def serve(host: str, port: int | None) -> None:
    """Run the App: the web server and one worker.

    Settings come from the environment, or from `.env`.

    \b
    Example:
      dejacrash serve --host 0.0.0.0 --port 8000
    """
    from bot.worker.process import WorkerSettings, run_worker

    settings = load_settings()
    settings.check_service()
    for_worker = WorkerSettings.read(settings)
    configure_logging()
    child = _start_web(settings, host, port)
    stop = _stop_on_signals()
    threading.Thread(target=_stop_together, args=(child, stop), daemon=True).start()
    try:
        run_worker(for_worker, stop)
    finally:
        stop.set()
        child.join()
    if failed := child.exitcode not in (0, -signal.SIGTERM, -signal.SIGINT):
        log.error("the web server ended with status %s", child.exitcode)
    _exit_now(int(failed))


@click.command()
@_address_options
@_separate_option
def web(host: str, port: int | None) -> None:
    """Run only the web server, which stores a job for each webhook."""
    settings = load_settings()
    settings.check_service()
    configure_logging()
    _prepare_web(settings, host, port)()


@click.command()
@click.option("--host", hidden=True, expose_value=False)  # a worker opens no port, but one Procfile line may fit all
@click.option("--port", hidden=True, expose_value=False)
@_separate_option
def worker() -> None:
    """Run only a worker. Any number can share one database."""
    from bot.worker.process import WorkerSettings, run_worker

    configure_logging()
    run_worker(WorkerSettings.read(load_settings()), _stop_on_signals())
    _exit_now(0)


def _prepare_web(settings: Settings, host: str, port: int | None) -> Callable[[], None]:
    """Fails here, with one line, on what would make gunicorn's workers fail over and over."""
    processes = settings.number("WEB_CONCURRENCY", 2, minimum=1)
    os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn reads it on import, and fails on an empty one

    from bot.web.app import create_app
    from bot.web.server import WebServer
    from bot.worker.queue import open_job_database

    port = port or settings.number("PORT", 8000, minimum=1)
    _wait_for_port(host, port)
    open_job_database(settings.database_url).dispose()
    create_app(settings)
    log.info("listening on http://%s:%d", host, port)
    run: Callable[[], None] = WebServer(settings, host, port, processes).run
    return run


def _wait_for_port(host: str, port: int) -> None:
    """After a kill, the last run's web processes take a moment to notice and let go of it."""
    deadline = time.monotonic() + _PORT_WAIT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE or time.monotonic() > deadline:
                raise ExplainedError(f"cannot listen on {host}:{port} (--host, --port or PORT): {error}") from None
            time.sleep(0.1)


def _exit_now(status: int) -> NoReturn:
    """Python would wait for the thread of a job that hangs. Another worker does that job again."""
    logging.shutdown()
    os._exit(status)


def _start_web(settings: Settings, host: str, port: int | None) -> BaseProcess:
    """The child also prepares it, so that the worker carries neither the web's libraries nor Alembic."""
    context = multiprocessing.get_context("fork")
    verdict, report = context.Pipe(duplex=False)

    def run() -> None:
        threading.Thread(target=_end_with_parent, daemon=True).start()
        try:
            run_web = _prepare_web(settings, host, port)
        except ExplainedError as error:
            return report.send(error)
        report.send(None)
        return run_web()

    child = context.Process(target=run)
    child.start()
    report.close()
    try:
        refusal = verdict.recv()
    except EOFError:
        refusal = ExplainedError("the web server ended while it started")
    if refusal:
        raise refusal
    return child


def _end_with_parent() -> None:
    """If `serve` is killed, its web server must not stay behind and keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _stop_together(child: BaseProcess, stop: threading.Event) -> None:
    while child.is_alive() and not stop.wait(0.2):
        pass
    stop.set()
    child.terminate()


def _stop_on_signals() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    return stop
