"""The `/triage` commands."""
