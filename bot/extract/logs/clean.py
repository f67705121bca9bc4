"""Undoing what terminals, editors and Markdown did to a text as a whole. `log.py` cleans line by line."""

import html
import re

from bot.text.surrogates import without_surrogates

MAX_TEXT = 2_000_000  # characters; of a longer text, the first quarter and the last three are read
FENCE = "```"

# Few texts need most of these patterns, so `re` compiles them when one does.
# Pasting often loses the escape character, or shows it as a picture or spelt out.
_COLOUR = r"(?:\x1b|␛|\ufffd|\^\[|\\x1b|\\u001b|\\033|#033)\[[0-9;?]{0,20}[A-Za-z]"
_COLOUR_WITHOUT_ESCAPE = r"\[(?:\d{1,2}(?:;\d{1,3}){0,5})m"
_ENTITY = r"&(?:lt|gt|amp|quot|apos|nbsp|#\d{2,4}|#x[0-9a-fA-F]{2,4});"
_BLOCK_TAG = r"</?(?:details|summary|pre|code|p|blockquote)(?: [^<>\n]{0,200})?>"
_LINE_BREAK_TAG = r"<br ?/?>"
_INLINE_TAG = r"</?(?:b|i|font|span|strong)(?: [^<>\n]{0,200})?>"
_FENCE = re.compile(r"```+(?:[\w+#-]{1,20}(?=[ \t]*$))?", re.MULTILINE)
_ESCAPED_TRACE = r"\\n(?: *File \\*\"|Traceback |frame #\d|(?:\\t| +)at \w|Stack trace:)"
_ESCAPE = r"\\{1,4}([nrt\"'])"
_UNESCAPED = {"n": "\n", "r": "", "t": "\t", '"': '"', "'": "'"}
_ANY_ESCAPE = r"\\[n_#*]"
_MARKDOWN_ESCAPE = r"\\([#*_\[\]<>()])"
_OTHER_BACKSLASH = r"\\[^#*_\[\]<>()]"
_PAGER_EDGE = r">(?=[A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d )"  # where journalctl's pager cut a line off
_FLATTENED_TRACE = re.compile(r'", line \d{1,9}, in [^\n"]{1,400} File "')
_FLATTENED_LINE = r' (?=File "|During handling |The above exception |[\w.]{1,120}(?:Error|Exception): )'
_ODD_CHARACTERS = {
    "\r\n": "\n", "\r": "\n", "\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": "", "\0": "",
    "“": '"', "”": '"', "‘": "'", "’": "'",
}  # fmt: skip


def clean_text(text: str) -> str:
    """Plain text with one kind of line end, in which each code fence has a line to itself."""
    if len(text) > MAX_TEXT:
        text = f"{text[: MAX_TEXT // 4]}\n\n{text[-MAX_TEXT * 3 // 4 :]}"
    text = without_surrogates(text)
    if "</" in text or "<br" in text or "<details" in text:
        text = re.sub(_LINE_BREAK_TAG, "\n", re.sub(_INLINE_TAG, "", re.sub(_BLOCK_TAG, f"\n{FENCE}\n", text)))
    if "&" in text:
        text = re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), text)
    text = plain_characters(text)
    if "\\" in text and re.search(_ANY_ESCAPE, text):
        text = "\n".join(_unescape(line) if "\\" in line else line for line in text.split("\n"))
    if ">" in text and "]: " in text:
        text = re.sub(_PAGER_EDGE, "\n", text)
    if _FLATTENED_TRACE.search(text):
        text = "\n".join(map(_unflatten_trace, text.split("\n")))
    return _FENCE.sub(_isolate_fence, text) if FENCE in text else text


def plain_characters(text: str) -> str:
    """Without colours, and with the usual line ends, spaces and quotation marks."""
    for odd, plain in _ODD_CHARACTERS.items():
        if odd in text:
            text = text.replace(odd, plain)
    if "\x1b" in text or "[0m" in text or ";0m" in text:
        text = re.sub(_COLOUR_WITHOUT_ESCAPE, "", re.sub(_COLOUR, "", text))
    return text


def _unescape(line: str) -> str:
    """Undoes a string's escapes around a trace, and Markdown's. Other backslashes stay: think of C:\\new\\_work."""
    if re.search(_ESCAPED_TRACE, line):
        return re.sub(_ESCAPE, lambda escape: _UNESCAPED[escape[1]], line)
    is_markdown = ("\\_" in line or "\\#" in line or "\\*" in line) and not re.search(_OTHER_BACKSLASH, line)
    return re.sub(_MARKDOWN_ESCAPE, r"\1", line) if is_markdown else line


def _unflatten_trace(line: str) -> str:
    """A traceback whose line ends became spaces, as in a one-line field of an issue form."""
    return re.sub(_FLATTENED_LINE, "\n", line) if _FLATTENED_TRACE.search(line) else line


def _isolate_fence(fence: re.Match[str]) -> str:
    text, start, end = fence.string, fence.start(), fence.end()
    before = "" if start == 0 or text[start - 1] == "\n" else "\n"
    after = "" if text[end : end + 1] in ("", "\n") else "\n"
    return before + FENCE + after
