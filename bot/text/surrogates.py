"""JSON can carry lone surrogates, which RE2, databases and terminals all refuse."""


def without_surrogates(text: str) -> str:
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
