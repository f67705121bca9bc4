"""Text in, crashes out."""

from bot.extract.model import Crash, Frame, Location, Post
from bot.extract.thread import extract_crashes, read_posts

EXTRACTOR_VERSION = 5  # raise it when the same text would give other crashes: stored ones are then read again

__all__ = ["EXTRACTOR_VERSION", "Crash", "Frame", "Location", "Post", "extract_crashes", "read_posts"]
