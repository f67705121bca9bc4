"""Bookkeeping for jobs and workers."""
