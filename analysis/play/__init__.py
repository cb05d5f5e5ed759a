"""One person's game against the computer."""
