"""What happens around each request: the log and the faults."""

import json
import re
import time
from dataclasses import dataclass, field
from typing import Any

from werkzeug import Request, Response

from standin.accounts import Installation
from standin.faults import Fault, Faults
from standin.hub import Hub
from standin.rest import create_app
from standin.rest.access import credential

INSTALLATION_PATH = re.compile(r"/app/installations/(\d+)")


@dataclass
class Call:
    method: str
    path: str
    query: dict[str, str]
    json: Any = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    login: str | None = None
    status: int | None = None  # None while it hangs, and if the connection was dropped
    time: float = field(default_factory=time.time, repr=False)

    @property
    def is_read(self) -> bool:
        return self.method == "GET" or self.path.endswith("/graphql")


class Traffic:
    def __init__(self, hub: Hub, calls: list[Call], faults: Faults) -> None:
        self._hub = hub
        self._calls = calls
        self._faults = faults
        self._app = create_app(hub)

    def answer(self, request: Request) -> Response | None:
        """None drops the connection."""
        token = self._hub.tokens.get(credential(request))
        body = request.get_json(force=True, silent=True)
        request.input_stream.seek(0)
        call = Call(request.method, request.path, request.args.to_dict(), body, dict(request.headers))
        call.login = token.login if token else None
        fault = self._faults.take(call.method, call.path, token.installation if token else self._installation(call))

        if fault is None:
            with self._hub.change(background=True):  # whoever sees the call in the log also sees its effect
                self._calls.append(call)
                return self._logged(call, self._work(request))
        with self._hub.change(background=True):
            self._calls.append(call)
            done = self._work(request) if fault.after else None
        fault.strike()
        if fault.drop or fault.hang:
            return None
        return self._logged(call, _refusal(fault) if fault.status else done or self._work(request))

    def _work(self, request: Request) -> Response:
        with self._hub.change(background=True):
            return Response.from_app(self._app, request.environ, buffered=True)

    def _installation(self, call: Call) -> Installation | None:
        named = INSTALLATION_PATH.match(call.path)
        return self._hub.installations.get(int(named[1])) if named else None

    @staticmethod
    def _logged(call: Call, response: Response) -> Response:
        call.status = response.status_code
        return response


def _refusal(fault: Fault) -> Response:
    return Response(json.dumps({"message": fault.explanation()}), fault.status, fault.headers, "application/json")
