"""Looks at one issue, and carries out its commands."""
