"""Finds the rule that best explains a crash."""
