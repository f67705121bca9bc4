"""Links that leave no "mentioned this" trace on the issues that they point to."""

from urllib.parse import quote, urlsplit

from bot.text.pattern import Pattern

_THREAD_PATH = Pattern(r"/(?P<repo>[\w.-]+)/(?:issues|pull|discussions)/(?P<number>\d+)")
_GITHUB_THREAD = Pattern(r"https://(?:www\.)?github\.com/[\w.-]+" + _THREAD_PATH.source)
_ODD_IN_A_NAME = Pattern(r"[^\w#.:-]")


def without_backlink(url: str) -> str:
    if _GITHUB_THREAD.match(url):
        url = "https://redirect.github.com" + url.partition("github.com")[2]
    return quote(url, safe=":/?#&=%+~@,;")


def source_link(url: str) -> str:
    if thread := _THREAD_PATH.search(url):
        name = f"{thread['repo']}#{thread['number']}" + ("-comment" if "#issuecomment-" in url else "")
    else:
        parts = urlsplit(url)
        name = parts.path.rstrip("/").rpartition("/")[2] if parts.netloc == "github.com" else parts.netloc
    name = _ODD_IN_A_NAME.remove(name[:40]).replace("_", r"\_")
    return f"[{name or 'source'}]({without_backlink(url)})"


def issue_link(number: int, url: str | None) -> str:
    """For lists of many issues. Without a URL the number is code, which GitHub does not link."""
    return f"[#{number}]({without_backlink(url)})" if url else f"`#{number}`"
