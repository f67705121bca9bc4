"""Drafts rules from a whole history."""
