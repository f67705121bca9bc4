"""A repository's crash reports."""
