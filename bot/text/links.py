"""Links that leave no "mentioned this" trace on the issues that they point to."""

import re
from urllib.parse import quote, urlsplit

_THREAD_PATH = re.compile(r"/([\w.-]+)/(?:issues|pull|discussions)/(\d+)")
_GITHUB_THREAD = re.compile(r"https://(?:www\.)?github\.com/[\w.-]+" + _THREAD_PATH.pattern)


def without_backlink(url: str) -> str:
    if _GITHUB_THREAD.match(url):
        url = "https://redirect.github.com" + url.partition("github.com")[2]
    return quote(url, safe=":/?#&=%+~@,;")


def source_link(url: str) -> str:
    if thread := _THREAD_PATH.search(url):
        name = f"{thread[1]}#{thread[2]}" + ("-comment" if "#issuecomment-" in url else "")
    else:
        parts = urlsplit(url)
        name = parts.path.rstrip("/").rpartition("/")[2] if parts.netloc == "github.com" else parts.netloc
    name = re.sub(r"[^\w#.:-]", "", name[:40]).replace("_", r"\_")
    return f"[{name or 'source'}]({without_backlink(url)})"


def issue_link(number: int, url: str | None) -> str:
    """For lists of many issues. Without a URL the number is code, which GitHub does not link."""
    return f"[#{number}]({without_backlink(url)})" if url else f"`#{number}`"
