"""The one reply that an issue gets."""
