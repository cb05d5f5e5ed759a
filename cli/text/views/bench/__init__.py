"""`whist bench` as text."""
