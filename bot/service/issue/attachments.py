"""Reads a thread together with the logs that are attached to it."""

from dataclasses import dataclass, replace

from bot.extract import Post
from bot.github.attachments import download, find_attachments
from bot.report.reading import Report, posts_of, read_thread
from bot.report.thread import Issue

MAX_THREAD_CHARACTERS = 4_000_000  # sixty posts of the greatest length


@dataclass(frozen=True, slots=True)
class FullReport:
    report: Report
    unread: tuple[str, ...] = ()  # why each attachment that was not read was not
    worth_retrying: bool = False
    posts: tuple[Post, ...] = ()  # as they were read, each with its logs


def read_with_attachments(issue: Issue, server_url: str) -> FullReport:
    posts = list(posts_of(issue))
    room, first_linked_in = MAX_THREAD_CHARACTERS, dict[str, int]()
    # Only so much is read and fetched, so the reporter goes first.
    for position, post in sorted(enumerate(posts), key=lambda each: not each[1].by_reporter):
        if len(post.text) > room:
            posts[position] = replace(post, text="")
            continue
        room -= len(post.text)
        for url in find_attachments(post.text, server_url):
            first_linked_in.setdefault(url, position)
    downloads = download(list(first_linked_in), server_url)
    # A log is read as part of the post that links it: it is no later report, and so must not take the lead as one.
    for url, position in first_linked_in.items():
        posts[position] = replace(posts[position], text="\n\n".join([posts[position].text, *downloads[url].texts]))
    return FullReport(
        read_thread(issue, posts),
        tuple(dict.fromkeys(each.error for each in downloads.values() if each.error)),
        any(each.temporary for each in downloads.values()),
        tuple(posts),
    )


def has_attachments(issue: Issue, server_url: str) -> bool:
    return any(find_attachments(post.text, server_url) for post in posts_of(issue))
