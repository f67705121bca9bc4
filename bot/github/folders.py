"""Reads a folder's files in one request. By REST each costs one, which a workflow's run would pay at every event."""

import hashlib
import logging

from bot.github.errors import GitHubError
from bot.github.transport import Transport

_QUERY = """query($owner: String!, $name: String!, $folder: String!) { repository(owner: $owner, name: $name) {
  object(expression: $folder) { ... on Tree { entries { name oid object { ... on Blob { text } } } } } } }"""

log = logging.getLogger(__name__)


def read_folder(transport: Transport, repo: str, path: str) -> dict[str, bytes]:
    """By path, from the default branch. It leaves out what did not arrive byte for byte: GraphQL gives only text."""
    owner, _, name = repo.partition("/")
    try:
        answer = transport.graphql(_QUERY, {"owner": owner, "name": name, "folder": f"HEAD:{path}"})
        entries = answer["data"]["repository"]["object"]["entries"]
        texts = [(each, ((each["object"] or {}).get("text") or "").encode(errors="replace")) for each in entries]
    except (GitHubError, KeyError, TypeError) as error:
        log.info("the files of %s are read one by one: %s", path, error)
        return {}
    return {f"{path}/{entry['name']}": text for entry, text in texts if _blob_id(text) == entry["oid"]}


def _blob_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()
