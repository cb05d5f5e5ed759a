"""Duplicate matches between computer players."""
