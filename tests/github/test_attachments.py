import asyncio
import gzip
import io
import random
import socket
import subprocess
import sys
import tarfile
import threading
import time
import tracemalloc
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yarl import URL

from bot.github.attachments import LIMITS, Download, Limits, download, find_attachments
from bot.github.attachments.archives import unpack
from bot.github.attachments.fetching import is_allowed
from bot.github.attachments.model import MIB, UnreadableError
from bot.github.attachments.text import GAP

GITHUB = "https://github.com"  # given to pure functions only
GIST = "reporter/0123456789abcdef0123456789abcdef"
LOG = "loading modèle…\nRuntimeError: out of memory\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        with suppress(ConnectionError):
            self.server.routes[self.path](self)

    def reply(self, body=b"", status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.routes, self.requests = {}, []

    def route(self, respond):
        path = f"/user-attachments/files/{len(self.routes)}/log.txt"
        self.routes[path] = respond
        return self.url + path

    def serve(self, *reply, **headers):
        return self.route(lambda handler: handler.reply(*reply, **headers))

    def fetch(self, url, **limits):
        return download([url], self.url, Limits(**limits))[url]


@contextmanager
def running():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def server():
    with running() as server:
        yield server


@pytest.fixture
def stranger():
    with running() as server:
        yield server


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def tarred(files, flavour=tarfile.PAX_FORMAT):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", format=flavour) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mtime = len(content), 0.5  # the fraction makes it write an extended header
            archive.addfile(member, io.BytesIO(content))
    return gzip.compress(data.getvalue(), mtime=0)


def gzipped(files):
    return gzip.compress(b"".join(files.values()), mtime=0)


@pytest.mark.parametrize(
    "name", ["a.txt", "a.log", "App-1.ips", "a.crash", "a.json", "a.md", "a.log.gz", "a.tgz", "a%20b.ZIP"]
)
@pytest.mark.parametrize("folder", ["user-attachments", "owner/repo.cpp"])
@pytest.mark.parametrize("written", ["[log]({})", "See {}.", "<{}>", '<a href="{}">log</a>', "**{}**", "{}?x=1#top"])
def test_finds_uploads(name, folder, written):
    url = f"{GITHUB}/{folder}/files/123/{name}"
    assert find_attachments(written.format(url), GITHUB) == (url,)


@pytest.mark.parametrize(
    ("link", "path"),
    [
        (f"https://gist.github.com/{GIST}", "/raw"),
        (f"https://gist.github.com/{GIST}?permalink_comment_id=1#file-a-log", "/raw"),
        (f"https://gist.githubusercontent.com/{GIST}/raw/abc/b.log", "/raw/abc/b.log"),
    ],
)
def test_a_gist_becomes_its_raw_address(link, path):
    assert find_attachments(link, GITHUB) == (f"https://gist.githubusercontent.com/{GIST}{path}",)


@pytest.mark.parametrize(
    "link",
    [
        f"{GITHUB}/user-attachments/files/1/model.onnx",
        f"{GITHUB}/owner/repo/blob/main/files/1/a.txt",
        "http://github.com/user-attachments/files/1/a.txt",
        "https://github.com.example.com/user-attachments/files/1/a.txt",
        "https://github.com@example.com/user-attachments/files/1/a.txt",
        "https://gist.github.com/reporter",
        "https://exa℀mple.com/files/1/a.txt",
    ],
)
def test_other_links_are_not_attachments(link):
    assert find_attachments(link, GITHUB) == ()


def test_a_gist_without_its_owner_is_left_to_github_to_redirect():
    link = f"https://gist.github.com/{GIST.partition('/')[2]}"
    assert find_attachments(link, GITHUB) == (f"{link}/raw",)


def test_another_server_has_only_its_own_attachments_each_once():
    own = "https://git.example.com"
    upload = "/owner/repo/files/1/a.log"
    text = f"{GITHUB}{upload} https://gist.github.com/{GIST} {own}{upload} {own}/gist/{GIST} {own}{upload}"
    assert find_attachments(text, own + "/") == (own + upload, f"{own}/gist/{GIST}/raw")


def test_finding_links_does_not_import_aiohttp():
    script = (
        "import sys; from bot.github.attachments import download, find_attachments;"
        "download(find_attachments('gist', 'http://127.0.0.1'), 'http://127.0.0.1'); sys.exit('aiohttp' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("url", "server_url", "allowed"),
    [
        ("https://github.com/a", GITHUB, True),
        ("https://objects.githubusercontent.com:443/a", GITHUB, True),
        ("https://github-production-repository-file-5c1aeb.s3.amazonaws.com/a", GITHUB, True),
        ("https://github-production-repository-file-ffffff.s3.amazonaws.com/a", GITHUB, False),
        ("https://camo.githubusercontent.com/a", GITHUB, False),
        ("http://github.com/a", GITHUB, False),
        ("https://github.com:8443/a", GITHUB, False),
        ("https://user:secret@github.com/a", GITHUB, False),
        ("https://github.com@example.com/a", GITHUB, False),
        ("https://github.com.example.com/a", GITHUB, False),
        ("https://127.0.0.1/a", GITHUB, False),
        ("file:///a", GITHUB, False),
        ("https://git.example.com/a", "https://git.example.com/", True),
        ("http://git.example.com/a", "https://git.example.com", False),
        ("https://media.git.example.com/a", "https://git.example.com", False),
        ("https://github.com/a", "https://git.example.com", False),
        ("http://127.0.0.1:8001/a", "http://127.0.0.1:8000", False),
        ("/a", "", False),
    ],
)
def test_host_guard(url, server_url, allowed):
    assert is_allowed(URL(url), URL(server_url)) is allowed


def test_another_origin_is_never_contacted(server, stranger):
    direct = stranger.serve(LOG.encode())
    redirected = server.serve(b"", 302, Location=server.serve(b"", 307, Location=direct))
    refusal = Download(error="it is not on one of GitHub's hosts")
    assert download([direct, redirected], server.url) == {direct: refusal, redirected: refusal}
    assert stranger.requests == []


def test_follows_a_signed_redirect_unchanged_without_credentials(server, stranger, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login user password secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("http_proxy", stranger.url)
    monkeypatch.setattr("aiohttp.cookiejar.is_ip_address", lambda host: False)  # or no jar would keep the cookie
    signed = "/storage?credential=a%2Fb&disposition=attachment%3Bfilename%3Da.txt"
    server.routes[signed] = lambda handler: handler.reply(LOG.encode())
    url = server.serve(b"", 302, Location=signed, Set_Cookie="session=1")
    assert server.fetch(url) == Download((LOG,))
    assert [(headers["Cookie"], headers["Authorization"]) for _, headers in server.requests] == [(None, None)] * 2


def test_a_redirect_loop_ends(server):
    url = server.route(lambda handler: handler.reply(status=302, Location=handler.path))
    assert server.fetch(url) == Download(error="it redirects more than 5 times")
    assert len(server.requests) == 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("pack", [lambda files: files["a.log"], gzipped, zipped, tarred])
def test_reads_every_encoding_and_keeps_the_ends_of_a_long_log(server, pack, encoding):
    assert server.fetch(server.serve(pack({"a.log": LOG.encode(encoding)}))) == Download((LOG,))

    long_log = "banner\n" + "étape done\n" * 20_000 + LOG
    (text,) = server.fetch(server.serve(pack({"a.log": long_log.encode(encoding)})), text_bytes=5001).texts
    head, tail = text.split(GAP)
    assert len(text) <= 5001 + len(GAP)
    assert set(head.splitlines()) == {"banner", "étape done"}
    assert set(tail.removesuffix(LOG).splitlines()) == {"étape done"}


def test_invalid_bytes_are_replaced(server):
    assert server.fetch(server.serve(b"bad \xff byte")).texts == ("bad \ufffd byte",)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_only_the_logs_of_an_archive_are_read(server, pack):
    files = {
        "repro/main.py": b"raise RuntimeError('source')",
        "repro/CMakeLists.txt": b"project(repro)",
        "__MACOSX/._crash.ips": b"metadata",
        "weights.txt": bytes(100_000),
        "inner.zip": zipped({"inner.log": b"nested"}),
        "empty.log": b"",
        "../run.log.1": b"first",
        "data/tombstone_03": b"second",
        "third.txt": b"third",
    }
    assert server.fetch(server.serve(pack(files)), logs=2) == Download(("first", "second"))


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b"\x7fELF" + bytes(100), "it holds binary data, not text"),
        (gzip.compress(bytes(100)), "it holds binary data, not text"),
        (b"\n<!DOCTYPE html><title>Sign in</title>", "it is a web page; the file may need a login"),
        (gzip.compress(LOG.encode())[:-12], "the archive is damaged or encrypted"),
        (zipped({"a.log": LOG})[:-30], "the archive is damaged or encrypted"),
        (zipped({"model.pte": LOG}), "no log was found in the archive"),
        (zipped({"a.log": LOG}, zipfile.ZIP_BZIP2), "no log was found in the archive"),
        (zipped({f"{n}.py": b"" for n in range(11)}), "the archive holds more than 10 files"),
        (tarred({f"{n}.py": b"" for n in range(11)}), "the archive holds more than 10 files"),
        (zipped({"a.log": b"a" * 9000}, zipfile.ZIP_STORED), "the archive is larger than 8,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files_fail_for_good(server, body, error):
    assert server.fetch(server.serve(body), members=10, archive_bytes=8000) == Download(error=error)


@pytest.mark.parametrize("pack", [gzipped, zipped, tarred])
def test_a_bomb_is_read_up_to_the_cap_in_little_memory(pack):
    bomb = pack({"a.log": b"start\n" + b"spam\n" * (4 * MIB), "b.log": b"past the cap\n"})
    tracemalloc.start()
    texts = unpack(bomb, Limits(read_bytes=16 * MIB), deadline=float("inf"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(texts) == 1
    assert texts[0].startswith("start\n")
    assert "past the cap" not in texts[0]
    assert peak < 8 * MIB


@pytest.mark.parametrize("flavour", [tarfile.PAX_FORMAT, tarfile.GNU_FORMAT, tarfile.USTAR_FORMAT])
def test_a_tarballs_extended_headers_are_no_files_and_give_long_names(flavour):
    folder = "a-deep-folder/" * 9
    files = {f"{folder}{n}.py": b"pass" for n in range(600)} | {f"{folder}run.log": b"found", "short.py": b"pass"}
    assert unpack(tarred(files, flavour), LIMITS, deadline=float("inf")) == ("found",)


def test_unpacking_stops_at_the_deadline():
    with pytest.raises(TimeoutError):
        unpack(gzip.compress(b"") * 1000, LIMITS, deadline=time.monotonic() - 1)


def test_an_endless_log_is_read_up_to_the_cap(server):
    def endless(handler):
        handler.reply(b"start\n")
        while True:
            handler.wfile.write(b"spam\n" * 10_000)

    (text,) = server.fetch(server.route(endless), read_bytes=4 * MIB).texts
    assert text.startswith("start\n")
    assert len(text) <= LIMITS.text_bytes + len(GAP)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from([gzipped, zipped, tarred]), st.integers())
def test_a_corrupted_archive_raises_only_what_unpack_documents(pack, seed):
    chance = random.Random(seed)
    data = bytearray(pack({"a.log": LOG.encode(), "b.txt": LOG.encode()}))
    for _ in range(3):
        data[chance.randrange(4, len(data))] = chance.choice([0, 1, 255, chance.randrange(256)])
    with suppress(UnreadableError):
        assert unpack(bytes(data), LIMITS, deadline=float("inf"))


@pytest.mark.parametrize(("status", "temporary"), [(404, False), (403, False), (302, False), (429, True), (503, True)])
def test_statuses(server, status, temporary):
    assert server.fetch(server.serve(b"no", status)) == Download((), f"the server answered {status}", temporary)


@pytest.mark.parametrize("repeats", [1, 1000])
def test_a_body_cut_short_is_temporary(server, repeats):
    result = server.fetch(server.serve(LOG.encode() * repeats, Content_Length="1000000"))
    assert (result.texts, result.temporary) == ((), True)


def test_a_refused_connection_is_temporary():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        assert download([origin], origin)[origin].temporary


def test_a_trickle_times_out_and_spares_the_others(server):
    def trickle(handler):
        handler.reply()
        while True:
            handler.wfile.write(b".")
            time.sleep(0.05)

    slow, quick = server.route(trickle), server.serve(LOG.encode())
    assert download([slow, quick], server.url, Limits(seconds=1.5)) == {
        slow: Download(error="it was not read within 1.5 seconds", temporary=True),
        quick: Download((LOG,)),
    }


def test_links_are_fetched_at_once_and_only_up_to_the_cap(server):
    all_waiting = threading.Barrier(LIMITS.links, timeout=10)

    def when_all_have_asked(handler):
        all_waiting.wait()
        handler.reply(LOG.encode())

    urls = [server.route(when_all_have_asked) for _ in range(LIMITS.links + 1)]
    results = download([urls[0], *urls], server.url)
    skipped = Download(error="only the first 5 attachments are read")
    assert [results[url] for url in urls] == [Download((LOG,))] * LIMITS.links + [skipped]
    assert len(server.requests) == LIMITS.links


@pytest.mark.parametrize("url", ["", "log.txt", "http://[", "http://127.0.0.1:port/", "\ud800"], ids=ascii)
def test_a_bad_address_fails_for_good(server, url):
    result = server.fetch(url)
    assert result.error
    assert not result.temporary


def test_callable_from_threads_and_from_a_running_loop(server):
    url = server.serve(LOG.encode())

    async def inside_a_loop():
        return server.fetch(url)

    with ThreadPoolExecutor(3) as pool:
        assert [*pool.map(server.fetch, [url] * 3), asyncio.run(inside_a_loop())] == [Download((LOG,))] * 4
