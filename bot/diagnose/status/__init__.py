"""Status codes: a table for each runtime, and the rules that are made from it."""
