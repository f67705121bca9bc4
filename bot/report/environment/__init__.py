"""What a report shows of where it ran and how: facts, settings and the answers of an issue form."""
