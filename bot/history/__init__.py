"""What is remembered of earlier issues."""
