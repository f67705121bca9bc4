"""A thread in, a report out: its crashes, versions and environment, read once."""
