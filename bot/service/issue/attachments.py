"""Reads a thread together with the logs that are attached to it."""

from dataclasses import dataclass

from bot.extract import Post
from bot.github.attachments import download, find_attachments
from bot.report.reading import Report, posts_of, read_thread
from bot.report.thread import Issue


@dataclass(frozen=True, slots=True)
class FullReport:
    report: Report
    unread: tuple[str, ...] = ()  # why each attachment that was not read was not
    worth_retrying: bool = False


def read_with_attachments(issue: Issue, server_url: str) -> FullReport:
    linked = [(post, find_attachments(post.text, server_url)) for post in posts_of(issue)]
    # Only the first few are fetched, so the reporter's go first.
    urls = [url for post, links in sorted(linked, key=lambda each: not each[0].by_reporter) for url in links]
    downloads = download(urls, server_url)
    # A log is read as part of the post that links it: it is no later report, and so must not take the lead as one.
    posts = [
        Post("\n\n".join([post.text, *(text for url in links for text in downloads[url].texts)]), post.by_reporter)
        for post, links in linked
    ]
    return FullReport(
        read_thread(issue, posts),
        tuple(each.error for each in downloads.values() if each.error),
        any(each.temporary for each in downloads.values()),
    )


def has_attachments(issue: Issue, server_url: str) -> bool:
    return any(find_attachments(post.text, server_url) for post in posts_of(issue))
