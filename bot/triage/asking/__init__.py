"""Asks a reporter for what is missing."""
