"""Where a format imports its patterns from."""

from bot.text.pattern import Pattern

__all__ = ["Pattern"]
