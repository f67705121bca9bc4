"""Runs the formats over a log, and joins and ranks what they find."""
