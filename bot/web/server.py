"""Runs the application under gunicorn."""

import gc
import logging

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from bot.settings import Settings
from bot.web.app import create_app

THREADS = 16


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, _: object) -> None:
        """Leaves gunicorn's lines to our handler."""
        self.error_log.setLevel(logging.WARNING)
        self.error_log.propagate = True


class WebServer(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, host: str, port: int, processes: int) -> None:
        self._settings = settings
        self._options = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": processes,
            "worker_class": "gthread",
            "threads": THREADS,
            "limit_request_line": 8190,  # for an error that is pasted into the search
            "graceful_timeout": 10,
            "control_socket_disable": True,
            "logger_class": _JsonLogger,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        app = create_app(self._settings)  # after the fork, so that no connection is shared
        gc.freeze()  # a full collection would hold up every answer to walk through the libraries
        return app
