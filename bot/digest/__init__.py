"""Records in, the weekly issue out."""
