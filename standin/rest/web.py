"""What the website serves, rather than the API: the manifest form, attachments and git."""

import json
import os
import secrets
import subprocess
import time
from urllib.parse import urlencode

from flask import Blueprint, redirect, request
from werkzeug import Response

from standin.accounts import grants
from standin.repos import Repo
from standin.rest.http import fail, found, hub

routes = Blueprint("web", __name__)


@routes.post("/settings/apps/new")
@routes.post("/organizations/<organization>/settings/apps/new")
def register_app(organization: str | None = None) -> Response:
    """Answers as if the person had confirmed the form."""
    try:
        manifest = json.loads(request.form["manifest"])
    except ValueError:
        fail(422, "The manifest is not JSON")
    for name in ("url", "redirect_url"):
        if not manifest.get(name):
            fail(422, f'Invalid GitHub App configuration: "{name}" wasn\'t supplied')
    code = secrets.token_hex(20)
    hub().manifests[code] = manifest
    query = {"code": code} | ({"state": request.values["state"]} if "state" in request.values else {})
    return redirect(f"{manifest['redirect_url']}?{urlencode(query)}")


@routes.get("/user-attachments/files/<int:file_id>/<name>")
def find_attachment(file_id: int, name: str) -> Response:
    found(hub().attachments.get(file_id))
    return redirect(f"{hub().url}/user-attachments/storage/{file_id}")


@routes.get("/user-attachments/storage/<int:file_id>")
def download_attachment(file_id: int) -> Response:
    return Response(found(hub().attachments.get(file_id)), mimetype="application/octet-stream")


@routes.get("/<owner>/<name>.git/info/refs", defaults={"service": "info/refs"})
@routes.post("/<owner>/<name>.git/git-upload-pack", defaults={"service": "git-upload-pack"})
def serve_git(owner: str, name: str, service: str) -> Response:
    """Fetching only. Like GitHub, it serves partial clones, and any object by its id."""
    folder = _readable_repo(f"{owner}/{name}").git.on_disk()
    variables = {
        "PATH": os.environ["PATH"],
        "GIT_PROJECT_ROOT": str(folder),
        "GIT_HTTP_EXPORT_ALL": "1",
        "GIT_PROTOCOL": request.headers.get("Git-Protocol", ""),
        "HTTP_CONTENT_ENCODING": request.headers.get("Content-Encoding", ""),
        "PATH_INFO": f"/{service}",
        **{key: request.environ[key] for key in ("REQUEST_METHOD", "QUERY_STRING", "CONTENT_TYPE")},
    }
    command = ["git", "-c", "uploadpack.allowFilter=true", "-c", "uploadpack.allowAnySHA1InWant=true", "http-backend"]
    output = subprocess.run(command, input=request.get_data(), env=variables, capture_output=True, check=False).stdout
    head, _, body = output.partition(b"\r\n\r\n")
    headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
    return Response(body, headers.pop("Status", "200"), headers)


def _readable_repo(full_name: str) -> Repo:
    """Git sends its token as the password of basic authentication."""
    challenge = {"WWW-Authenticate": 'Basic realm="GitHub"'}
    repo = hub().repo_names.get(full_name.lower())
    if not request.authorization:
        return repo if repo and not repo.private else fail(401, "Requires authentication", challenge)
    token = hub().tokens.get(request.authorization.password or "")
    if not token or token.revoked or token.expires < time.time():
        fail(401, "Invalid username or token", challenge)
    if not repo or (repo.private and not token.covers(repo)):
        fail(404, "Repository not found")
    if repo.private and token.permissions is not None and not grants(token.permissions, "contents", "read"):
        fail(403, "Write access to repository not granted")
    return repo
