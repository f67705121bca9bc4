"""The versions that a report names."""
