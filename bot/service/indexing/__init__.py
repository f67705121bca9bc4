"""Keeps a repository's index up to date."""
