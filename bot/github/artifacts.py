"""Fetches a file that one of the repository's own workflow runs left as an artifact."""

import shutil
import zlib
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from zipfile import BadZipFile, ZipFile

import requests

from bot.github.errors import RefusedError, UnavailableError
from bot.github.repository import Repository
from bot.github.transport import PAGE_SIZE, TIMEOUT_SECONDS

MAX_BYTES = 2 * 2**30
# Any other event's run may execute a stranger's code, even on the default branch.
TRUSTED_EVENTS = ("schedule", "workflow_dispatch")
_RUNS_CHECKED = 2


def restore_artifact(repo: Repository, name: str, file: Path) -> bool:
    """From the newest scheduled or manual run of the default branch. False if there is none."""
    # Not patient: a 403 here is a workflow without `actions: read`.
    query: dict[str, str | int] = {"name": name, "per_page": PAGE_SIZE}
    listed = repo.transport.request("GET", f"{repo.path}/actions/artifacts", query, patient=False).data["artifacts"]
    own = [each for each in listed if not each["expired"] and _is_from_the_default_branch(repo, each)]
    for artifact in islice(sorted(own, key=lambda each: (each["created_at"], each["id"]), reverse=True), _RUNS_CHECKED):
        if repo.transport.get(f"{repo.path}/actions/runs/{artifact['workflow_run']['id']}")["event"] in TRUSTED_EVENTS:
            _unpack(repo.transport.download_url(f"{repo.path}/actions/artifacts/{artifact['id']}/zip"), file)
            return True
    return False


def _is_from_the_default_branch(repo: Repository, artifact: dict[str, Any]) -> bool:
    """A fork's branch can have the same name."""
    run = artifact.get("workflow_run") or {}
    return (run.get("head_repository_id"), run.get("head_branch")) == (repo.id, repo.default_branch)


def _unpack(url: str, file: Path) -> None:
    """The address is signed and on another host, so it gets no token, and no message names it."""
    unfinished = file.with_name(f"{file.name}.part")
    try:
        with TemporaryFile(dir=file.parent) as packed, requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as sent:
            sent.raise_for_status()
            packed.writelines(sent.iter_content(2**20))
            with ZipFile(packed) as archive:
                if archive.getinfo(file.name).file_size > MAX_BYTES:
                    raise RefusedError(f"the artifact holds more than {MAX_BYTES >> 30} GB")
                with archive.open(file.name) as content, unfinished.open("wb") as copy:
                    shutil.copyfileobj(content, copy)
        unfinished.replace(file)
    except requests.RequestException as error:
        raise UnavailableError(f"the artifact's download failed: {type(error).__name__}") from None
    except (BadZipFile, KeyError, EOFError, zlib.error):
        raise RefusedError(f"the artifact is no archive with a sound {file.name}") from None
    finally:
        unfinished.unlink(missing_ok=True)
