"""Timing the solver."""
