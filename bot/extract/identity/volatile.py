"""The parts of a message that differ between two reports of one error: paths, addresses, sizes and ids."""

import re

_PATH_CHARACTER = r"[\w.~+@/\\-]"
_VOLATILE = re.compile(
    # Status codes look like any number, so they are matched first, to be kept.
    r"(?P<status>\b(?i:error|errno|code|status|winerror|returned)[ :=#]{1,3}-?(?:0x[0-9a-fA-F]{1,8}|\d{1,10})\b)"
    r"|https?://\S+"
    rf"|(?<!{_PATH_CHARACTER})(?:[A-Za-z]:(?=[/\\]))?"
    rf"(?P<path>(?={_PATH_CHARACTER}*?(?:[/\\]|\.(?:so|dll|dylib|gguf|bin|dat|onnx)\b)){_PATH_CHARACTER}+)(?::\d+)*"
    r"|(?<=\w )\((?![^()]{0,200}(?i:error|code|status))(?=[^()]{0,200}\b\d)[^()]{0,200}\)?"  # an aside with figures
    r"|(?<=\w)\((?=[^()]{0,200}\w::\w)[^()]{0,400}\)?"  # a C++ function's parameters
    r"|\b0x[0-9a-fA-F]+\b|\(nil\)|\b(?=[a-f]{0,40}\d)[0-9a-f]{8,}(?:-[0-9a-f]{4,12})*\b"
    r"|(?<=[a-z])_\d+\b|\bgfx\d\w+"  # dense_3, a GPU's model
    r"|(?<![A-Za-z_\d])-?\d+(?:(?:[.,]| {0,3}x {0,3})\d+)*(?:e[+-]?\d+|x\w+| ?(?:[KMGT]i?B|[Bb]ytes|ms|s)\b)?"
)
_LIBRARY = r"([\w+-]+)[\w.-]*?\.(?:so|dll|dylib|pyd)\b"
_WORD = re.compile(r"[^\W\d]\w*")


def stable_words(text: str) -> list[str]:
    text = _VOLATILE.sub(lambda volatile: f" {re.sub('[ :=#-]+', '_', _stable_part(volatile))} ", text)
    return _WORD.findall(text.lower())


def stable_pieces(text: str) -> tuple[str, ...]:
    """What stands between the volatile parts, verbatim."""
    pieces, start = [], 0
    for volatile in _VOLATILE.finditer(text):
        kept = _stable_part(volatile)
        if kept != volatile[0]:
            pieces += [text[start : volatile.start()], kept]
            start = volatile.end()
    pieces.append(text[start:])
    return tuple(piece.strip() for piece in pieces if _WORD.search(piece))


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _stable_part(volatile: re.Match[str]) -> str:
    if volatile["status"]:
        return volatile[0]
    # A library's name says which one is missing; its folder and version do not.
    library = volatile["path"] and re.match(_LIBRARY, base_name(volatile["path"])[:80])
    return library[1] if library else ""
