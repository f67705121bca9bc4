"""A record as it is stored: the thread, compressed, with its reading beside it to spare reading it again."""

import json
import zlib
from dataclasses import replace

from pydantic import TypeAdapter

from bot.history.records import Record, posts_with_logs
from bot.report.thread import Issue

_RECORD = TypeAdapter(Record)


def pack(record: Record) -> bytes:
    if record.thread and record.report.text == _reporters_text(record, record.thread):
        record = replace(record, report=replace(record.report, text="", body=""))
    return zlib.compress(_RECORD.dump_json(record, exclude_defaults=True))


def unpack(packed: bytes) -> Record:
    record = _validated(json.loads(zlib.decompress(packed)))
    if not record.thread or record.report.text:
        return record
    text = _reporters_text(record, record.thread)
    return replace(record, report=replace(record.report, text=text, body=record.thread.body))


def unpack_first_schema(stored: str) -> Record:
    """It holds a reading and no thread."""
    fields = json.loads(stored)
    if first_form := fields.pop("reading", None):
        fields["report"] = {"text": first_form.pop("report", ""), **first_form}
    return _validated(fields)


def _validated(fields: dict[str, object]) -> Record:
    return _RECORD.validate_python({"report": {}, "decisions": {}, **fields})


def _reporters_text(record: Record, thread: Issue) -> str:
    own = (post.text for post in posts_with_logs(thread, record.logs) if post.by_reporter)
    return "\n\n".join([thread.title, *own])
