"""Assembles the Flask application."""

from flask import Flask

from bot.settings import Settings
from bot.store.database import connect
from bot.web.deadline import Deadline
from bot.web.health import health_routes
from bot.web.intake import Intake
from bot.web.metrics import metrics_routes
from bot.web.pages import page_routes
from bot.web.webhook import webhook_routes
from bot.worker.queue import JobQueue


def create_app(settings: Settings) -> Flask:
    """The database must have been migrated."""
    engine = connect(settings.database_url)
    app = Flask(__name__)
    queue, writes = JobQueue(engine), Deadline()
    app.register_blueprint(webhook_routes(settings.webhook_secret, Intake(queue, writes)))
    app.register_blueprint(health_routes(queue, writes, database_is_named=bool(settings.get("DATABASE_URL"))))
    app.register_blueprint(metrics_routes(engine, Deadline()))
    if settings.switch("DEJACRASH_PAGES", True):
        app.register_blueprint(page_routes())
    return app
