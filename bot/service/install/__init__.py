"""Registers the App, and checks a set-up."""
