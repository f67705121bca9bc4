"""Turns events into jobs, and does them as the App or the Action."""
