"""Errors that no format knows, and that only the reporter's words point to. See told.yml."""
