"""GitHub's HTTP surface, a module for each resource."""

from typing import Any

from flask import Blueprint, Flask, g
from werkzeug.exceptions import HTTPException

from standin.hub import Hub
from standin.rest import access, apps, artifacts, comments, contents, graphql, issues, labels, pulls, repos, web


def _repository_routes() -> Blueprint:
    routes = Blueprint("repository", __name__)
    for module in (repos, issues, comments, labels, contents, pulls, artifacts):
        routes.register_blueprint(module.routes)

    @routes.url_value_preprocessor
    def take_address(endpoint: str | None, values: dict[str, Any] | None) -> None:
        assert values is not None
        g.address = values.pop("repo_id", None) or f"{values.pop('owner')}/{values.pop('repo')}"

    return routes


def create_app(hub: Hub) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["hub"] = hub
    app.register_blueprint(apps.routes)
    app.register_blueprint(web.routes)
    app.register_blueprint(artifacts.storage)
    app.register_blueprint(graphql.routes)
    repository = _repository_routes()
    app.register_blueprint(repository, url_prefix="/repos/<owner>/<repo>")
    app.register_blueprint(repository, url_prefix="/repositories/<int:repo_id>", name="repository_by_id")
    app.after_request(access.add_quota_headers)

    @app.errorhandler(HTTPException)
    def as_json(error: HTTPException) -> tuple[dict[str, str], int]:
        return {"message": error.name}, error.code or 500

    return app
