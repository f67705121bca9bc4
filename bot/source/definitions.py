"""The other side of a mismatch: a recent change to the module, class or function that the failing line relies on."""

from collections.abc import Iterator

from bot.source import symptoms
from bot.source.code import parameters
from bot.source.inquiry import Inquiry
from bot.source.model import Lead, Origin, Sign
from bot.source.tracking import Holds, has_word, last_turning_point
from bot.text.pattern import Pattern, escape

MAX_DEFINERS = 4  # files; a name that more define is too common to tell which is meant

_BINDS = r"(?m)\b(?:import .*\b|def |class |as ){name}\b|^\s*{name}(?:,?$|(?::.*)? = )"


def definition_changed(inquiry: Inquiry, origin: Origin, after: int, until: int) -> Lead | None:
    """By a commit in (after, until]."""
    if after >= until or not symptoms.is_mismatch(inquiry.crash):
        return None
    return next(filter(None, _signs(inquiry, origin, after, until)), None)


def _signs(inquiry: Inquiry, origin: Origin, after: int, until: int) -> Iterator[Lead | None]:
    crash, shas = inquiry.crash, inquiry.mainline.shas
    name, (owner, function) = symptoms.disputed_name(crash), symptoms.callee(crash)

    def removed(path: str, is_gone: Holds) -> Lead | None:
        change = last_turning_point(inquiry, path, after, until, is_gone)
        return inquiry.lead(Sign.NAME_REMOVED, inquiry.commit_of(change), name=name) if change else None

    if function:
        paths = _definers(inquiry, until, _class(owner) if owner else [f"def {function}("])
        yield _signature_changed(inquiry, paths[0], after, until) if len(paths) == 1 else None
    if not name:
        return
    if crash.type == "NameError":
        bound = Pattern(_BINDS.format(name=escape(name)))
        yield removed(origin.path, lambda text: not bound.search(text))
        return
    if module := symptoms.module_name(crash):
        ends = tuple(f"/{module.replace('.', '/')}{end}" for end in (".py", "/__init__.py"))
        for path in (path for path in inquiry.files.tree(shas[max(after, 0)]).blobs if f"/{path}".endswith(ends)):
            yield removed(path, lambda text: not text if module == name else not has_word(name)(text))
    definitions = [f"def {name}(", *_class(name), f"self.{name} = ", f"    {name}: "]
    paths = _definers(inquiry, max(after, 0), definitions)
    if paths and _definers(inquiry, until, definitions):  # others have the name too, so it must be this class's
        owner = symptoms.class_name(crash)
        paths = [path for path in _definers(inquiry, until, _class(owner)) if path in paths] if owner else []
    for path in paths[:MAX_DEFINERS]:
        yield removed(path, lambda text: not any(each in text for each in definitions))


def _signature_changed(inquiry: Inquiry, path: str, after: int, until: int) -> Lead | None:
    owner, function = symptoms.callee(inquiry.crash)
    name = symptoms.disputed_name(inquiry.crash)
    now = parameters(inquiry.files.text(inquiry.mainline.shas[until], path), owner, function)

    def is_as_now(text: str) -> bool:
        then = parameters(text, owner, function)
        return (name in then) == (name in now) if name else len(then) == len(now)

    change = last_turning_point(inquiry, path, after, until, is_as_now) if now else None
    before = parameters(inquiry.files.blob(change.old), owner, function) if change else []
    if not change or not before:
        return None
    gained = name in now if name else len(now) > len(before)
    if gained != symptoms.lacks_an_argument(inquiry.crash):
        return None
    name = name or next(each for each in (*now, *before) if (each in now, each in before) == (gained, not gained))
    return inquiry.lead(Sign.NAME_INTRODUCED if gained else Sign.NAME_REMOVED, inquiry.commit_of(change), name=name)


def _class(name: str) -> list[str]:
    return [f"class {name}(", f"class {name}:"]


def _definers(inquiry: Inquiry, position: int, definitions: list[str]) -> list[str]:
    return list(dict.fromkeys(hit.path for hit in inquiry.files.search(inquiry.mainline.shas[position], definitions)))
