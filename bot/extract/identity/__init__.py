"""What tells one crash from another: its message, culprit and fingerprint."""
