"""What a reply says from the git history: what was seen, never who is to blame."""

from pathlib import PurePosixPath
from urllib.parse import quote as escape_url

from bot.source.model import Commit, Lead, Origin, Provenance, Sign
from bot.text.links import issue_link
from bot.text.quoting import quote

MAX_OWNERS = 4
MAX_SUBJECT = 80

_FIXED = "**This may be fixed already.** "
_SENTENCES = {
    Sign.NAME_ADDED: _FIXED + "{name} was added after your version by {commit}{release}.",
    Sign.NAME_DROPPED: _FIXED + "The use of {name} in {place} was removed after your version by {commit}{release}.",
    Sign.ERROR_QUOTED: _FIXED + "This error is quoted by a later change, {commit}{release}.",
    Sign.LINE_CHANGED: _FIXED + "The line that failed, {place}, was changed after your version by {commit}{release}.",
    Sign.NAME_INTRODUCED: "**This code is {age} old.** The use of {name}{where} came with {commit}.",
    Sign.NAME_REMOVED: "**This may be a recent change.** {name} was removed {age} before this report, by {commit}.",
    Sign.YOUNG_LINE: "**This code is {age} old.** A line of the trace, {place}, came with {commit}.",
    Sign.IN_RANGE: "**This code has changed since {name}.** A line of the trace, {place}, came with {commit}.",
    Sign.ONLY_CHANGE: "**One change lies between {name} and the version that fails:** {commit}.",
}
_DAYS = ("less than a day", "one day", "two days", "three days")


def origin_line(provenance: Provenance, repo_url: str | None, already_said: str = "") -> str:
    """Empty without an origin, or with nothing to add."""
    if not provenance.origin:
        return ""
    place, owners = place_link(provenance.origin, repo_url), owner_names(provenance.owners)
    if place in already_said:
        return f"That file is owned by {owners}." if owners else ""
    return f"Raised at {place}, owned by {owners}." if owners else f"Raised at {place}."


def owner_names(owners: tuple[str, ...]) -> str:
    """As code, which notifies nobody."""
    more = f" and {len(owners) - MAX_OWNERS} more" if len(owners) > MAX_OWNERS else ""
    return ", ".join(quote(owner, limit=80) for owner in owners[:MAX_OWNERS]) + more


def place_link(place: Origin, repo_url: str | None) -> str:
    name = quote(f"{PurePosixPath(place.path).name}:{place.line}", limit=80)
    return f"[{name}]({repo_url}/blob/{place.commit}/{escape_url(place.path)}#L{place.line})" if repo_url else name


def commit_link(commit: Commit, repo_url: str | None) -> str:
    """By its pull request where it had one, which is not told of the mention."""
    if commit.pull:
        return issue_link(commit.pull, repo_url and f"{repo_url}/pull/{commit.pull}")
    name = f"`{commit.sha[:9]}`"
    return f"[{name}]({repo_url}/commit/{commit.sha})" if repo_url else name


def _release(lead: Lead) -> str:
    if lead.release:
        return f", which is in {quote(lead.release, limit=60)}"
    return ", which is not released yet" if lead.tags_releases else ""


def lead_section(lead: Lead, repo_url: str | None) -> str:
    """For a lead that is news to the reporter. Without `repo_url`, nothing is linked."""
    return _SENTENCES[lead.sign].format(
        name=quote(lead.name, limit=80),
        place=place_link(lead.place, repo_url) if lead.place else "",
        where=f" in {place_link(lead.place, repo_url)}" if lead.place else "",
        commit=f"{commit_link(lead.commit, repo_url)} ({quote(lead.commit.subject, limit=MAX_SUBJECT)})",
        release=_release(lead),
        age=_DAYS[lead.age_in_days] if lead.age_in_days < len(_DAYS) else f"{lead.age_in_days} days",
    )
