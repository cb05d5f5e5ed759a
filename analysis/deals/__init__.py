"""Many deals: as arrays, at random, and within ranges."""
