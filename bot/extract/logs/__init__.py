"""Cleans a pasted text into the lines of a log."""
