"""The rule file: its schema, and how it is read."""
