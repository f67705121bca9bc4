"""Measures reading and replies on a labelled file of issues."""
