"""Bytes to text, for files as people really save them."""

import json


def decode_text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")
