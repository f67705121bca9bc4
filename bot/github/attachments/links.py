"""Finds the links to uploaded logs and gists in an issue's text."""

from urllib.parse import urlsplit

from bot.text.pattern import Pattern

_GISTS, _RAW_GISTS = "https://gist.github.com", "https://gist.githubusercontent.com"
_LINK = Pattern(r"""https?://[^\s<>"'`()\[\]|\\]*(?:/files/|gist)[^\s<>"'`()\[\]|\\]+""")
_UPLOAD_PATH = Pattern(
    r"(?i)/(?:user-attachments|[\w.-]+/[\w.-]+)/files/\d+/[^/]+\.(?:txt|log|ips|crash|json|md|gz|tgz|zip)"
)
_GIST_PATH = Pattern(r"(?P<gist>(?:/[\w-]+)??/[0-9a-f]{20,32})(?:/|/[0-9a-f]{40}|(?P<raw>/raw(?:/.*)?))?")


def find_attachments(text: str, server_url: str) -> tuple[str, ...]:
    """The distinct addresses of the uploaded logs and gists that `text` links to, in order."""
    server = server_url.rstrip("/").lower()
    links = (link["all"].split()[0].rstrip(".,;:!?*_") for link in _LINK.find_all(text))  # RE2's \s is ASCII only
    addresses = (_address(link, server) for link in links)
    return tuple(dict.fromkeys(address for address in addresses if address))


def _address(link: str, server: str) -> str | None:
    """Where the content behind a link is, if it is an attachment."""
    try:
        parts = urlsplit(link)
    except ValueError:
        return None
    origin, path = f"{parts.scheme}://{parts.netloc.lower()}", parts.path
    if origin == server and _UPLOAD_PATH.fullmatch(path):
        return origin + path
    if server == "https://github.com":
        if origin in (_GISTS, _RAW_GISTS):
            return _raw_gist(_RAW_GISTS, path)
    elif origin == server and path.startswith("/gist/"):
        return _raw_gist(f"{server}/gist", path.removeprefix("/gist"))
    return None


def _raw_gist(base: str, path: str) -> str | None:
    match = _GIST_PATH.fullmatch(path)
    if not match:
        return None
    if base == _RAW_GISTS and match["gist"].count("/") == 1:
        base = _GISTS  # which redirects to the address with the owner
    return base + match["gist"] + (match["raw"] or "/raw")
