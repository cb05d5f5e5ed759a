"""Batak: its rules and its auction."""
