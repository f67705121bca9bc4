"""A threaded loopback server. Werkzeug's own closes every connection, and cannot drop one on purpose."""

import io
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from werkzeug import Request, Response
from werkzeug.serving import DechunkedInput


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    answer: Callable[[Request], Response | None]

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.connections: set[socket.socket] = set()

    def start(self, answer: Callable[[Request], Response | None]) -> None:
        self.answer = answer
        threading.Thread(target=self.serve_forever, args=[0.02], name="standin", daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        for connection in self.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        with suppress(ConnectionError):  # tests kill clients
            super().handle()
        self.server.connections.discard(self.connection)

    def do_GET(self) -> None:
        response = self.server.answer(Request(self._environ()))
        if response is None:
            self.close_connection = True
            return
        body = response.get_data()
        response.headers.setdefault("Content-Length", str(len(body)))
        self.send_response(response.status_code)
        for name, value in response.headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET  # noqa: N815

    def _body(self) -> bytes:
        if self.headers.get("Transfer-Encoding") == "chunked":  # as git sends a long request
            return DechunkedInput(self.rfile).readall()  # type: ignore[arg-type]
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def _environ(self) -> dict[str, Any]:
        path, _, query = self.path.partition("?")
        body = self._body()
        return {
            **{"HTTP_" + name.upper().replace("-", "_"): value for name, value in self.headers.items()},
            "REQUEST_METHOD": self.command,
            "RAW_PATH": path,
            "PATH_INFO": unquote(path, "latin-1"),
            "QUERY_STRING": query,
            "HTTP_TRANSFER_ENCODING": "",
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "CONTENT_LENGTH": str(len(body)),
            "SERVER_NAME": "127.0.0.1",
            "SERVER_PORT": str(self.server.server_port),
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
        }

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are in `GitHub.calls`."""
