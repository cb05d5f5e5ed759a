"""The dialogue of `whist play`."""
