"""Workflow runs' artifacts."""

from flask import Blueprint, Response, request

from standin.artifacts import Artifact
from standin.rest.access import reach_repo
from standin.rest.http import fail, found, hub, moved, page
from standin.shapes import Json

routes = Blueprint("artifacts", __name__)
storage = Blueprint("artifact_storage", __name__)


@routes.get("/actions/artifacts")
def list_artifacts() -> Response:
    artifacts = reversed(reach_repo("actions").artifacts.values())
    named = [each for each in artifacts if request.args.get("name") in (None, each.name)]
    return page(named, Artifact.json, key="artifacts")


@routes.get("/actions/runs/<int:run_id>")
def get_run(run_id: int) -> Json:
    artifact = found(reach_repo("actions").artifacts.get(run_id))
    return {"id": run_id, "event": artifact.event, "head_branch": artifact.branch}


@routes.get("/actions/artifacts/<int:artifact_id>/zip")
def find_archive(artifact_id: int) -> Response:
    repo = reach_repo("actions")
    if found(repo.artifacts.get(artifact_id)).expired:
        fail(410, "Artifact has expired")
    moved(302, f"/artifact-storage/{repo.id}/{artifact_id}")


@storage.get("/artifact-storage/<int:repo_id>/<int:artifact_id>")
def download_archive(repo_id: int, artifact_id: int) -> Response:
    """On GitHub this is another host, and its address is the credential."""
    if "Authorization" in request.headers:
        fail(401, "Server failed to authenticate the request")
    return Response(found(hub().repos[repo_id].artifacts.get(artifact_id)).archive, mimetype="application/zip")
