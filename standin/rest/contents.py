"""Files, blobs and branches."""

import base64
from urllib.parse import quote

from flask import Blueprint, Response, jsonify, request

from standin.git import blob_sha
from standin.repos import Repo
from standin.rest.access import login, reach_repo, require_role
from standin.rest.http import fail, found, payload
from standin.shapes import Json

routes = Blueprint("contents", __name__)

MAX_ENTRIES = 1000
MAX_INLINE_BYTES = 1024 * 1024


@routes.get("/contents/", strict_slashes=False)
@routes.get("/contents/<path:path>")
def get_contents(path: str = "") -> Response:
    repo = reach_repo("contents")
    files = found(repo.git.resolve(request.args.get("ref", repo.default_branch))).files
    if (content := files.get(path)) is not None:
        inline = _encoded(content) if len(content) <= MAX_INLINE_BYTES else {"encoding": "none", "content": ""}
        return _raw(content) or jsonify(_entry(repo, path, files) | inline)
    folder = f"{path.rstrip('/')}/" if path else ""
    children = {folder + name.removeprefix(folder).split("/")[0] for name in files if name.startswith(folder)}
    return jsonify([_entry(repo, child, files) for child in sorted(found(children or None))[:MAX_ENTRIES]])


@routes.put("/contents/<path:path>")
def put_file(path: str) -> tuple[Json, int]:
    repo, data = reach_repo("contents"), payload("message", "content")
    require_role(repo, "write")
    branch = data.get("branch", repo.default_branch)
    before = found(repo.git.branches.get(branch)).files.get(path)
    if before is not None and "sha" not in data:
        fail(422, 'Invalid request.\n\n"sha" wasn\'t supplied.')
    if before is not None and data["sha"] != blob_sha(before):
        fail(409, f"{path} does not match {data['sha']}")
    sha = repo.push({path: base64.b64decode(data["content"])}, branch=branch, message=data["message"], by=login())
    commit = {"sha": sha, "message": data["message"], "url": f"{repo.url}/git/commits/{sha}"}
    entry = _entry(repo, path, repo.git.commits[sha].files)
    return {"content": entry, "commit": commit}, 201 if before is None else 200


@routes.get("/git/blobs/<sha>")
def get_blob(sha: str) -> Response:
    content = found(reach_repo("contents").git.blobs.get(sha))
    return _raw(content) or jsonify({"sha": sha, "size": len(content), **_encoded(content)})


@routes.get("/commits/<ref>")
def get_commit(ref: str) -> Json:
    git = reach_repo("contents").git
    commit = git.resolve(ref) or next((each for sha, each in git.commits.items() if sha.startswith(ref)), None)
    if commit is None:
        fail(422, f"No commit found for SHA: {ref}")
    return {"sha": commit.sha}


@routes.get("/git/ref/heads/<path:branch>")
@routes.get("/git/refs/heads/<path:branch>")
def get_ref(branch: str) -> Json:
    return _ref(reach_repo("contents"), branch)


@routes.post("/git/refs")
def create_ref() -> tuple[Json, int]:
    repo, data = reach_repo("contents"), payload("ref", "sha")
    require_role(repo, "write")
    branch = data["ref"].removeprefix("refs/heads/")
    if branch == data["ref"]:
        fail(422, "Reference name is not valid")
    if branch in repo.git.branches:
        fail(422, "Reference already exists")
    if data["sha"] not in repo.git.commits:
        fail(422, "Object does not exist")
    repo.git.branches[branch] = repo.git.commits[data["sha"]]
    return _ref(repo, branch), 201


def _ref(repo: Repo, branch: str) -> Json:
    target = {"type": "commit", "sha": found(repo.git.branches.get(branch)).sha}
    return {"ref": f"refs/heads/{branch}", "url": f"{repo.url}/git/refs/heads/{branch}", "object": target}


def _entry(repo: Repo, path: str, files: dict[str, bytes]) -> Json:
    if path in files:
        details = {"type": "file", "size": len(files[path]), "sha": blob_sha(files[path])}
    else:
        inside = sorted((name, blob_sha(data)) for name, data in files.items() if name.startswith(f"{path}/"))
        details = {"type": "dir", "size": 0, "sha": blob_sha(repr(inside).encode())}
    return {"name": path.rpartition("/")[2], "path": path, "url": f"{repo.url}/contents/{quote(path)}", **details}


def _encoded(content: bytes) -> Json:
    return {"encoding": "base64", "content": base64.encodebytes(content).decode()}


def _raw(content: bytes) -> Response | None:
    wanted = ".raw" in request.headers.get("Accept", "")
    return Response(content, mimetype="application/vnd.github.raw") if wanted else None
