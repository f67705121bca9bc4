"""Turns a person's answer to one crash into a rule."""
