"""Compiles and posts the weekly digest."""
