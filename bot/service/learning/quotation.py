"""Whether a maintainer's answer can be repeated outside its thread. A link is never wrong, so doubt means no."""

from bot.text.pattern import Pattern
from bot.triage.learning.workaround import as_advice

_SHORTEST, _LONGEST = 20, 500  # characters

_GREETING = Pattern(r"(?i)^\s*(?:(?:hi|hey|hello|thanks|thank you)[ ,]*)?@[\w-]+[ ,:.!]*|^\s*(?:hi|hey|hello)[,!.]")
_COURTESY = Pattern(r"(?im)(?:^|[.!] +)(?P<thanks>thank(?:s| you)(?: for [\w ]{1,40})?(?:[.!]+ *|\r?$))")
_CODE = Pattern(r"(?s)```.*?```|`[^`]*`")
_ADDRESS = Pattern(r"https?://\S+")
# It points at the thread, carries on a conversation, or is true only on its day.
_NEEDS_THREAD = Pattern(
    r"(?im)[?@<]|^\s*>|!\[|#\d"  # a question, a person, markup, a quotation, an image, another issue
    r"|\b(?:i|me|my|we|our|your|(?:can|could) you|let us know|clos(?:e|ed|ing))\b"
    r"|\b(?:the same|above|below|earlier|mentioned|also|instead of that|(?:this|that) one)\b"
    r"|\b(?:latest|newest|now|currently|today|yesterday|soon|next|upcoming|recent\w*|nightly|yet|will)\b"
    r"|\A\W*(?:yes|yeah|no|ok|okay|right|and|but|so|then|oh|ah|they|that)\b"
)
# A verb that is addressed to the reader: "Set X", "you have to set X", but not "the set of opcodes".
_INSTRUCTS = Pattern(
    r"(?im)(?:^\W*|[.:;,] +|\b(?:you (?:can|should|must|need to|have to)|please|recommend to|is to) )"
    r"(?:set|use|try|run|pass|add|remove|call|load|(?:re|un)?install|upgrade|update|downgrade|(?:re)?build|enable"
    r"|disable|export|switch)\s"
)


def quotable(answer: str) -> str | None:
    """The answer without its greeting and thanks, safe to repeat, if it is short and says what to do by itself."""
    if len(answer) > 2 * _LONGEST:
        return None
    text = _COURTESY.replace(_GREETING.remove(answer), lambda found: found["all"].removesuffix(found["thanks"])).strip()
    prose = _ADDRESS.remove(_CODE.remove(text))
    if not _SHORTEST <= len(text) <= _LONGEST or _NEEDS_THREAD.search(prose) or not _INSTRUCTS.search(prose):
        return None
    return as_advice(text) or None
