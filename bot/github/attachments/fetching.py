"""Downloads attachments concurrently, from GitHub's hosts only, without credentials."""

import asyncio
import io
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

import aiohttp
from yarl import URL

from bot.github.attachments.archives import is_archive, unpack
from bot.github.attachments.model import Download, Limits, UnreadableError
from bot.github.attachments.text import HeadAndTail

logger = logging.getLogger(__name__)

# Each is named in full: anyone can own another bucket, and other subdomains proxy the whole web.
GITHUB_HOSTS = frozenset(
    {
        "github.com",
        "gist.github.com",
        "gist.githubusercontent.com",
        "objects.githubusercontent.com",
        "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    }
)
_START_BYTES = 512  # enough to tell an archive or a web page
_PAGE_STARTS = (b"<!doctype html", b"<html")
_REDIRECTS = frozenset({301, 302, 303, 307, 308})
_PASSING_STATUSES = frozenset({HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS})


class _StatusError(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(f"the server answered {status}")
        self.temporary = status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _PASSING_STATUSES


def is_allowed(url: URL, server: URL) -> bool:
    """Judges the parsed URL that the client will connect to, so that two parsers cannot disagree."""
    if url.raw_user is not None or url.raw_password is not None or url.scheme not in ("http", "https"):
        return False
    if server.raw_host == "github.com":
        return url.scheme == "https" and url.port == 443 and url.raw_host in GITHUB_HOSTS
    return (url.scheme, url.raw_host, url.port) == (server.scheme, server.raw_host, server.port)


def fetch_all(urls: list[str], server_url: str, limits: Limits) -> dict[str, Download]:
    loop = asyncio.new_event_loop()
    try:
        with ThreadPoolExecutor(1) as thread:  # the caller's thread may be running a loop already
            downloads = thread.submit(loop.run_until_complete, _fetch_all(urls, server_url, limits)).result()
    finally:
        loop.close()  # unlike asyncio.run, does not wait for a name lookup that hangs
    return dict(zip(urls, downloads, strict=True))


async def _fetch_all(urls: list[str], server_url: str, limits: Limits) -> list[Download]:
    async with aiohttp.ClientSession(
        cookie_jar=aiohttp.DummyCookieJar(),
        trust_env=False,  # it would send the passwords in .netrc
        auto_decompress=False,  # `unpack` does it, under a cap
        headers={"Accept-Encoding": "identity", "User-Agent": "dejacrash"},
    ) as session:
        return await asyncio.gather(*map(_Fetcher(session, server_url, limits).download, urls))


class _Fetcher:
    def __init__(self, session: aiohttp.ClientSession, server_url: str, limits: Limits) -> None:
        self.session = session
        self.server_url = server_url
        self.limits = limits
        self.deadline = time.monotonic() + limits.seconds

    async def download(self, url: str) -> Download:
        try:
            async with asyncio.timeout(self.deadline - time.monotonic()):
                return Download(await self._follow(URL(url)))
        except UnreadableError as error:
            return Download(error=str(error))
        except _StatusError as error:
            return Download(error=str(error), temporary=error.temporary)
        except TimeoutError:
            return Download(error=f"it was not read within {self.limits.seconds:g} seconds", temporary=True)
        except ValueError:
            return Download(error="its address is not a valid URL")
        except (aiohttp.ClientError, OSError) as error:
            # Only the kind of error: its text may hold a signed URL.
            return Download(error=f"the connection failed ({type(error).__name__})", temporary=True)
        except Exception as error:  # one hostile file must not cost the issue its reply
            logger.exception("An attachment could not be read")
            return Download(error=f"it could not be read ({type(error).__name__})")

    async def _follow(self, url: URL) -> tuple[str, ...]:
        for _ in range(self.limits.redirects + 1):
            if not is_allowed(url, URL(self.server_url)):
                raise UnreadableError("it is not on one of GitHub's hosts")
            async with self.session.get(url, allow_redirects=False) as response:
                if response.status == HTTPStatus.OK:
                    return await self._read(response.content)
                if response.status not in _REDIRECTS or "Location" not in response.headers:
                    raise _StatusError(response.status)
                # Requoting would break the signature of a storage URL.
                url = url.join(URL(response.headers["Location"], encoded=True))
        raise UnreadableError(f"it redirects more than {self.limits.redirects} times")

    async def _read(self, body: aiohttp.StreamReader) -> tuple[str, ...]:
        try:
            start = await body.readexactly(_START_BYTES)
        except asyncio.IncompleteReadError as short_file:
            start = short_file.partial
        if is_archive(start):
            return await asyncio.to_thread(unpack, await self._whole(start, body), self.limits, self.deadline)
        if start.lstrip().lower().startswith(_PAGE_STARTS):
            raise UnreadableError("it is a web page; the file may need a login")
        kept = HeadAndTail(self.limits.text_bytes)
        kept.add(start)
        while (left := self.limits.read_bytes - kept.bytes_seen) > 0 and (chunk := await body.readany()):
            kept.add(chunk[:left])
        return (kept.text(),)

    async def _whole(self, start: bytes, body: aiohttp.StreamReader) -> bytes:
        archive = io.BytesIO()
        chunk = start
        while chunk:
            archive.write(chunk)
            if archive.tell() > self.limits.archive_bytes:
                raise UnreadableError(f"the archive is larger than {self.limits.archive_bytes:,} bytes")
            chunk = await body.readany()
        return archive.getvalue()
