"""What extraction hands to the rest of the bot."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Frame:
    function: str | None = None  # demangled, without arguments or offset
    module: str | None = None  # base name of the library or executable
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Location:
    """The place in the source that an error itself prints."""

    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Crash:
    """One failure, however many lines or processes reported it."""

    format: str
    type: str  # an exception's name, a signal such as "SIGSEGV", "assertion", or "error" for a fatal line
    message: str  # the error's own text, without its type or log prefixes
    frames: tuple[Frame, ...] = ()  # innermost first
    culprit: Frame | None = None
    fingerprint: str | None = None
    context: str = ""  # the cleaned log around the crash, wrappers included
    excerpt: str = ""  # the crash's own cleaned lines; reading them again gives the same crash
    post: int = 0  # where it was found: an index into the posts that were read
    by_reporter: bool = True
    location: Location | None = None
    fingerprint_parts: tuple[str, ...] = ()  # what was hashed: the message's stable words, the place, or both

    @property
    def headline(self) -> str:
        if self.type.startswith(("SIG", "EXC_")) and self.type in self.message:  # as the tool worded it
            return self.message
        return ": ".join(part for part in (self.type, self.message) if part)


@dataclass(frozen=True, slots=True)
class Post:
    """An issue's body, one comment or one attached log."""

    text: str
    by_reporter: bool = True
