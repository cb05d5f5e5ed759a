"""Each kind of result as text."""
