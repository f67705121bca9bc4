"""`POST /webhook`: checks the signature, stores a job, and answers at once."""

import hashlib
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import IO

from flask import Blueprint, Response, request
from gidgethub import BadRequest, ValidationFailure, sansio
from werkzeug.exceptions import RequestEntityTooLarge

from bot.github.payloads import PayloadError
from bot.logs import log_fields
from bot.service.runs.events import job_for
from bot.service.runs.jobs import Job
from bot.web.deadline import DatabaseAwayError
from bot.web.intake import Intake

MAX_PAYLOAD_BYTES = 25 * 1024 * 1024  # GitHub's own limit
_MAX_DISCARDED_MEGABYTES = 100

log = logging.getLogger(__name__)


class _RefusedError(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def webhook_routes(secret: str, intake: Intake) -> Blueprint:
    routes = Blueprint("webhook", __name__)

    def receive(delivery: str) -> tuple[HTTPStatus, str]:
        try:
            if (job := _read_job(_read_body(), secret, delivery)) is None:
                return HTTPStatus.OK, "ignored"
            intake.store(job)
        except _RefusedError as error:
            log.warning("refused a delivery with status %d", error.status)
            return error.status, str(error)
        except DatabaseAwayError as error:
            log.error("could not store the job: %s", error)
            return HTTPStatus.SERVICE_UNAVAILABLE, "the job could not be stored"
        log.info("delivery stored")
        return HTTPStatus.ACCEPTED, "stored"

    @routes.post("/webhook")
    def webhook() -> Response:
        delivery = request.headers.get("X-GitHub-Delivery", "")[:64]
        with log_fields(delivery=delivery):
            status, text = receive(delivery)
        response = Response(f"{text}\n", status, mimetype="text/plain")
        if status is HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            response.call_on_close(partial(_discard, request.input_stream))
        return response

    return routes


def _read_body() -> bytes:
    request.max_content_length = MAX_PAYLOAD_BYTES + 1  # a chunked body is cut off there without an error
    with suppress(RequestEntityTooLarge):
        if len(body := request.get_data()) <= MAX_PAYLOAD_BYTES:
            return body
    raise _RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"the body is over {MAX_PAYLOAD_BYTES:,} bytes")


def _discard(rest: IO[bytes]) -> None:
    """A sender that is cut off while it writes sees a broken connection, and not our answer."""
    with suppress(OSError):
        for _ in range(_MAX_DISCARDED_MEGABYTES):
            if not rest.read(1 << 20):
                return


def _read_job(body: bytes, secret: str, delivery: str) -> Job | None:
    # gidgethub would fall back to SHA-1, and raises TypeError on a signature that is not ASCII.
    signature = request.headers.get("X-Hub-Signature-256", "")
    if not (signature.startswith("sha256=") and signature.isascii()):
        raise _RefusedError(HTTPStatus.UNAUTHORIZED, "X-Hub-Signature-256 is missing or malformed")
    try:
        event = sansio.Event.from_http({name.lower(): value for name, value in request.headers}, body, secret=secret)
        # The body is part of the job's id, as only it is signed, and some senders reuse a delivery's id.
        job = job_for(event.event, event.data, f"{delivery}.{hashlib.sha256(body).hexdigest()[:8]}")
    except ValidationFailure:
        raise _RefusedError(HTTPStatus.UNAUTHORIZED, "the signature does not match") from None
    except PayloadError as error:
        raise _RefusedError(HTTPStatus.BAD_REQUEST, str(error)) from None
    except (BadRequest, ValueError, LookupError, RecursionError):
        reason = "the body is not JSON, or X-GitHub-Event or X-GitHub-Delivery is missing"
        raise _RefusedError(HTTPStatus.BAD_REQUEST, reason) from None
    if job and job.installation is None:
        raise _RefusedError(HTTPStatus.BAD_REQUEST, "the payload names no installation: it must be a GitHub App's")
    return replace(job, delivery=delivery) if job else None
