"""Demangling that no symbol can make slow.

multi-demangle takes exponential time or memory on crafted C++ and Swift symbols of 200 bytes, and crashes on MSVC's.
Only names are wanted here, so it is given a flat skeleton of the symbol: the scopes and the name, without the
template arguments and parameter types in which such nesting hides. A symbol that was cut short has one too.
"""

import re

from bot.text.pattern import Pattern

MAX_MANGLED = 2000
MAX_PARTS = 16
MAX_READABLE = 4000

MANGLED = Pattern(r"_?(?P<scheme>_Z|_R|\$s)(?P<body>[\w$.]+)")
MSVC_NAME = Pattern(r"\?(?:\?(?P<special>[01$]))?(?P<names>(?:\w+@)+)")
LAMBDA = "{lambda}"

# For Python's engine, which can match at a position. Each consumes what it scans.
LENGTH = r"\d{1,4}"
CPP_START = r"(?:T[hv](?:n?\d++_){1,2}|GTt)?(?P<local>Z*+)(?P<nested>N[rVK]*+[RO]?)?"
CPP_PART = r"S[tabsiod]|C[1-5]|D[0-2]|(?!cv)[a-z][a-zA-Z]"
CPP_ATOM = r"L[a-z]n?[0-9a-f]++E|[STA][0-9A-Z]{0,3}_|(?:Dv|fp|Ut)\d*+_|S[a-z]|[CD]\d|D[a-su-z]|_Z"
CPP_IN_LITERAL = rf"n?\d++(?=E)|{CPP_ATOM}"
CPP_OPENER = r"[INXLFJZ]|D[tT]|Ul"
CPP_LAMBDA = r"ENK?(?:Ul|\d\$_)|\d\$_\d++cl"
RUST_HASH = r"17h[0-9a-f]{16}$"  # ends a name in its older scheme, which is C++'s without parameters
SWIFT_SCOPE = r"[CVOPE]|S[a-zA-Z]|A[A-Z]|s"


def demangle(symbol: str) -> str:
    """The qualified name in a mangled symbol, perhaps with empty parentheses. Other text comes back as it is."""
    if decorated := MSVC_NAME.match(symbol):
        return _msvc_name(decorated["special"], decorated["names"].split("@")[:-1])
    mangled = MANGLED.fullmatch(symbol) if len(symbol) < MAX_MANGLED else None
    if not mangled:
        return symbol
    import multi_demangle  # a large library that most logs never need

    suffix = ""
    if mangled["scheme"] == "_Z":
        safe, suffix = _cpp_skeleton(mangled["body"])
    else:
        # Rust's demangler bounds its own work.
        safe = _swift_skeleton(mangled["body"]) if mangled["scheme"] == "$s" else symbol
    readable = str(multi_demangle.demangle_symbol(safe))
    return symbol if readable == safe else readable[:MAX_READABLE] + suffix


def _msvc_name(special: str, names: list[str]) -> str:
    """MSVC lists a function's name and then its scopes. After a template's name come its arguments instead."""
    own = {"0": [names[0]], "1": [f"~{names[0]}"]}.get(special, [])
    return names[0] if special == "$" else "::".join(names[::-1] + own)


def _cpp_skeleton(body: str) -> tuple[str, str]:
    """The skeleton, and what to add to its name when the symbol is a lambda inside that function."""
    start = re.match(CPP_START, body)
    assert start  # all of it is optional
    parts: list[str] = []
    at = start.end()
    while at < len(body) and len(parts) < MAX_PARTS:
        if body[at] == "I":
            at = _after_template_arguments(body, at)
        elif body[at] in "BL":  # an ABI tag, or internal linkage
            at = _identifier(body, at + 1)[1] if body[at] == "B" else at + 1
        else:
            part, at = _identifier(body, at) if body[at].isdigit() else _token(CPP_PART, body, at)
            parts.append(part)
            if not part or not (start["nested"] or part == "St"):
                break
    name = "".join(parts)
    suffix = f"::{LAMBDA}::operator()" if start["local"] and re.search(CPP_LAMBDA, body) else ""
    if re.search(RUST_HASH, name):
        return f"_ZN{name}E", ""
    return (f"_ZN{name}Ev" if start["nested"] and name != "St" else f"_Z{name}v"), suffix


def _after_template_arguments(body: str, at: int) -> int:
    opened: list[str] = []
    while at < len(body):
        atom, after_atom = _token(CPP_IN_LITERAL if opened[-1:] == ["L"] else CPP_ATOM, body, at)
        opener, after_opener = _token(CPP_OPENER, body, at)
        if atom:
            at = after_atom
        elif body[at].isdigit():
            at = _identifier(body, at)[1]
        elif opener and not (opener == "L" and opened[-1] in "NZ"):
            opened.append(opener)
            at = after_opener
        else:
            at += 1
            if body[at - 1] == "E" and opened.pop() == "Ul":
                at = _token(r"\d*+_", body, at)[1]  # which of its scope's lambdas it is
            if not opened:
                break
    return at


def _swift_skeleton(body: str) -> str:
    """The module and types, then the first identifier that names neither: the function's."""
    at, is_module = 0, True
    for _ in range(MAX_PARTS):
        scope, at = _token(SWIFT_SCOPE, body, at)
        if not scope:
            end = _after_swift_identifier(body, at)
            if end == at:
                break
            if not is_module and not body.startswith(tuple("CVOPE"), end):
                # An initializer has no name: that identifier labels an argument.
                return f"$s{body[:at]}4inityyF" if body.endswith(("fc", "fC")) else f"$s{body[:end]}yyF"
            at = end
        is_module = False
    return f"$s{body[:at]}D"


def _after_swift_identifier(body: str, at: int) -> int:
    if not body.startswith("0", at):
        return _identifier(body, at)[1]
    # Letters stand for earlier words, between literal parts. A capital is the last of them.
    at += 1
    while at < len(body):
        words, at = _token(r"[a-z]*+[A-Z]?", body, at)
        literal, at = ("0", at + 1) if body.startswith("0", at) else _identifier(body, at)
        if words[-1:].isupper() or not literal:
            break
    return at


def _identifier(body: str, at: int) -> tuple[str, int]:
    """A name after its length, and where it ends. One that was cut short gets the length that it has left."""
    length, start = _token(LENGTH, body, at)
    name = body[start : start + int(length or 0)]
    return f"{len(name)}{name}" if name else "", start + len(name)


def _token(pattern: str, body: str, at: int) -> tuple[str, int]:
    found = re.compile(pattern).match(body, at)
    return (found[0], found.end()) if found else ("", at)
