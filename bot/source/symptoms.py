"""What kind of error this is, as far as the history can speak about it."""

from bot.extract import Crash
from bot.extract.identity.message import head
from bot.source.code import words
from bot.text.pattern import Pattern

MAX_NAMES = 3
_CONSTANTS = {"None", "True", "False", "Err", "null", "nil"}

# The machine or the installation decides these, whatever the age of the line that noticed.
_ENVIRONMENT = Pattern(
    r"(?i)out ?of ?(?:memory|resource)|\boom\b|memory ?error|bad_alloc|(?:failed|unable) to (?:re)?allocat"
    r"|\b(?:cuda|hip|nccl|cublas|cudnn|cann|sycl|opencl|triton)[ _](?:error|status)|driver|kernel image|device.?lost"
    r"|undefined symbol|symbol not found|shared (?:object|librar)|library not loaded|dll load|glibc|\bsig(?:ill|kill)"
    r"|time[d ]*out|connection|permission denied|no such file|address already in use|no space left|kv cache"
    r"|free memory|(?:not enough|insufficient) (?:\w+ )?memory|can(?:no|')t allocat|attempting to allocat"
    r"|resource.?exhausted|\bno (?:\w+ )?(?:gpus?|devices?) (?:are |is |were )?(?:available|found|detected)"
    r"|binary incompat|\babi\b|(?:filenotfound|permission|http|ssl|proxy)error|\[(?:errno|winerror) "
)
_UNSUPPORTED = Pattern(
    r"(?i)\bun(?:supported|known|recogni[sz]ed|implemented|registered)\b|\bnot (?:yet |currently )?(?:support|implement"
    r"|recogni[sz]|register)|\bno \w+ (?:implementation|registered)|missing (?:op|kernel)|failed to legalize"
)
_NAME_ERROR = Pattern(r"(?:^|\.)(?:Import|ModuleNotFound|Attribute|Name|UnboundLocal|NoSuch\w+)Error$")
_ARGUMENT_ERROR = Pattern(r"(?:keyword|positional|keyword-only|for) argument")
_MODULE = Pattern(r"(?:No module named|cannot import name '\w+' from|^module) '(?P<module>[\w.]{1,200})'")
_QUOTED = Pattern(r"""['"`](?P<name>[A-Za-z_][\w.:-]{1,80})['"`]""")
_COINED = Pattern(r"\w*(?:[a-z0-9][A-Z]|[A-Za-z0-9]_[A-Za-z0-9])\w*")
_BARE_NAME = Pattern(
    r"(?i)\b(?:type|architecture|operator|op|opcode|kernel|model|dtype|format)"
    r"(?:: (?P<last>[a-z][\w.:-]{1,80}\w)\.?$| (?P<subject>[a-z][\w.:-]{1,80}\w) (?:is )?not )"
)
_CALLED = Pattern(r"(?:(?P<owner>\w+)\.)?(?P<function>\w+)\(\) ")
_LISTED = Pattern(r"(?i)[.,;] (?:supported|registered|available|expected|choose|valid|did you mean)\b.*| \(/.*")


def is_environmental(crash: Crash) -> bool:
    return bool(_ENVIRONMENT.search(crash.headline[:600]))


def is_mismatch(crash: Crash) -> bool:
    """Whether two pieces of code disagree about a name: an import, an attribute or an argument."""
    named = _NAME_ERROR.search(crash.type) or (crash.type == "TypeError" and _ARGUMENT_ERROR.search(_own(crash)))
    return bool(named) and "NoneType" not in _own(crash)


def unsupported_names(crash: Crash) -> list[str]:
    """The model, operator or type that the error says the project does not know."""
    if not _UNSUPPORTED.search(f"{crash.type}: {_own(crash)}"):
        return []
    bare = _BARE_NAME.search(_own(crash).strip())
    return list(dict.fromkeys([*([bare["last"] or bare["subject"]] if bare else []), *names_in(crash)]))


def listed_names(crash: Crash) -> list[str]:
    """What the error offers in place of the unsupported name."""
    listed = _LISTED.search(crash.message.partition("\n")[0][:20_000])
    return [each["name"] for each in _QUOTED.find_all(listed["all"])] if listed else []


def disputed_name(crash: Crash) -> str:
    """What a mismatch is about: the attribute rather than its object, the import rather than its module."""
    quoted = _quoted(crash) if is_mismatch(crash) else []
    return (quoted[-1] if crash.type.endswith("AttributeError") else quoted[0]) if quoted else ""


def class_name(crash: Crash) -> str:
    """The class whose attribute or method a mismatch is about."""
    if called := _CALLED.search(_own(crash)):
        return called["owner"]
    quoted = _quoted(crash) if crash.type.endswith("AttributeError") else []
    return quoted[0] if len(quoted) > 1 else ""


def owner_name(crash: Crash) -> str:
    """That class, unless its name is an ordinary word."""
    return name if _COINED.fullmatch(name := class_name(crash)) else ""


def missing_key(crash: Crash) -> str:
    """Unless it is an ordinary word."""
    quoted = _quoted(crash) if crash.type == "KeyError" else []
    return quoted[0] if quoted and _COINED.fullmatch(quoted[0]) else ""


def module_name(crash: Crash) -> str:
    """The module that is missing, or that lacks the disputed name."""
    found = _MODULE.search(_own(crash))
    return found["module"] if found else ""


def callee(crash: Crash) -> tuple[str, str]:
    """The class, if any, and the function that refused its arguments."""
    called = _CALLED.search(_own(crash)) if crash.type == "TypeError" else None
    return (called["owner"], called["function"]) if called else ("", "")


def lacks_an_argument(crash: Crash) -> bool:
    """Rather than has one too many."""
    return " missing " in _own(crash)


def names_in(crash: Crash) -> list[str]:
    """Quoted names and coined words, which are not English and so mean one thing in the code."""
    text = " ".join(word for word in _own(crash).split() if "/" not in word and not word.endswith(":"))
    return list(dict.fromkeys([*_quoted(crash), *filter(_COINED.fullmatch, words(text))]))[:MAX_NAMES]


def _quoted(crash: Crash) -> list[str]:
    return [each["name"] for each in _QUOTED.find_all(_own(crash)) if each["name"] not in _CONSTANTS]


def _own(crash: Crash) -> str:
    return _LISTED.remove(head(crash.message))
