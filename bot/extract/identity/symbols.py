"""One spelling for a function, whichever compiler mangled it and whichever tool printed it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.extract.identity.mangling import LAMBDA, demangle
from bot.text.pattern import Pattern

MAX_SIGNATURE = 8000

OBJECTIVE_C = Pattern(r"(?:@objc |__\d+)?(?P<name>[-+]\[[\w$.()]+ [\w:.$]+\])")
JVM_INITIALIZER = Pattern(r"(?P<name>[\w$.]+\.<(?:cl)?init>)")
DECORATION = Pattern(
    r" ?\+ ?(?:0x[0-9a-fA-F]+|\d+)$"  # offset
    r"|@plt\b|@@?(?:GLIBC|GCC|CXXABI)[\w.]*|@@[a-z][\w.]*"  # symbol version
    r"|\[abi:\w+\]| ?\[clone [^\]]*\]| ?\(\.[\w.]+\)"
    r"|\.(?:cold|part|isra|constprop|llvm|lto_priv|localalias|_omp_fn|omp_outlined|__uniq)\b[\w.]*"
    r"|::h[0-9a-f]{16}\b|\[[0-9a-f]{8,16}\]"  # Rust's hashes
    r"|[(`]anonymous[ -]namespace[)']::|\{anonymous\}::|\bdecltype ?\((?:auto|nullptr)\)"
    r"|\b(?:__1|__2|__ndk1|__cxx11|__Cr|__u|_V2|lts_\d+|__l\d+)::"  # inline namespaces, MSVC's scopes
    r"|^_*lldb_unnamed_symbol.*"  # lldb's stand-in for a name
    r"|^.*closure #\d+ (?:.*? )??in |\(extension in \w+\):| : \w+\..*"  # Swift's closures and property types
    r"|^__GI_"
)
NAMELESS = Pattern(r"\W*|(?:0x[0-9a-fA-F]+|[0-9a-f]{8,}|\d+)|unknown|@.*|Ordinal\d+|_?OUTLINED_FUNCTION_\d+")
LAMBDA_START = Pattern(r"[{<]+(?:lambda|closure|unnamed type)|'lambda|\$_\d")
# An optimiser inlines a lambda into `std::function`, whose template arguments then still say whose it is.
FUNCTION_WRAPPERS = ("std::__function::__func::operator()", "std::_Function_handler::_M_invoke")
WRAPPED_LAMBDA = Pattern(r"(?:__func<|\), )(?P<function>\w+(?:::\w+)*)\(.*?\)(?: const)?::(?:\$_\d|'lambda|\{lambda)")

# Python's own engine, for its quick `finditer`: each alternative consumes what it scans, so it is linear too.
TOKEN = (
    r"\boperator(?:\(\)|\[\]| ?(?:new|delete)(?: ?\[\])?|<=>|<<=?|>>=?|->\*?|[-+*/%^&|!=<>~,]=?|)(?!\w)"
    r"|'lambda\d*+'|\$_\d++|->|::|[\w$.~#@]++|\s++|."
)
CLOSERS = {"(": ")", "<": ">", "[": "]", "{": "}"}
QUALIFIERS = {"const", "volatile", "&", "mutable"}


@lru_cache(maxsize=4096)
def tidy_function(signature: str) -> str | None:
    """The qualified name alone: no return type, template or call arguments, offset or compiler suffix."""
    text = DECORATION.remove(signature.strip()[:MAX_SIGNATURE])
    if (symbol := text.partition(" ")[0]) != (readable := demangle(symbol)):
        text = DECORATION.remove(readable)
    if method := OBJECTIVE_C.match(text) or JVM_INITIALIZER.match(text):
        return method["name"]
    name = _qualified_name(_without_trait(text))
    if name in FUNCTION_WRAPPERS and (wrapped := WRAPPED_LAMBDA.search(text)):
        return f"{wrapped['function']}::{LAMBDA}::operator()"
    return None if NAMELESS.fullmatch(name) else name


def _without_trait(text: str) -> str:
    """Rust's `<Type as Trait>::method` and `<Type>::method` become `Type::method`."""
    if not text.startswith("<") or LAMBDA_START.match(text):
        return text
    group = next(_pieces(text))
    rest = text[len(group) :]
    return group[1:-1].partition(" as ")[0].partition("<")[0].lstrip("&*") + rest if rest.startswith("::") else text


def _qualified_name(text: str) -> str:
    """The last word before the call's arguments. Arguments followed by `::` only enclose a local name."""
    word: list[str] = []
    after_space = after_arguments = False
    for piece in _pieces(text):
        if piece.isspace() or piece in QUALIFIERS or piece == "*":
            after_space = True
        elif piece == "::":
            word += [] if word[-1:] in ([], ["::"]) else ["::"]
            after_space = after_arguments = False
        elif after_arguments and piece[0] != "(":
            break
        elif LAMBDA_START.match(piece) and word[-1:] in ([], ["::"]):
            word.append(LAMBDA)
        elif piece[0] in CLOSERS:
            after_arguments = piece[0] == "(" and word != ["decltype"]
        elif after_space and word[-1:] != ["operator"]:
            word, after_space = [piece], False
        else:
            word.append(f" {piece}" if after_space else piece)
            after_space = False
    name = "".join(word).strip(":.,`'")
    # lldb prints a call operator's arguments inside its name, and MSVC leaves the operator out.
    if name == "operator" or name.endswith("::operator"):
        return f"{name}()"
    return f"{name}::operator()" if name.endswith(LAMBDA) and "closure" not in text else name


def _pieces(text: str) -> Iterator[str]:
    """Tokens, where a bracketed group is one token. An unclosed group runs to the end."""
    open_brackets: list[str] = []
    start = 0
    for match in re.finditer(TOKEN, text):
        token = match[0]
        if not open_brackets:
            start = match.start()
        # Inside parentheses, `<` and `>` may be comparisons or a debugger's `<optimized out>`.
        if token == "(" or (token in CLOSERS and open_brackets[-1:] != [")"]):
            open_brackets.append(CLOSERS[token])
        elif open_brackets[-1:] == [token]:
            open_brackets.pop()
        if not open_brackets:
            yield text[start : match.end()]
    if open_brackets:
        yield text[start:]
