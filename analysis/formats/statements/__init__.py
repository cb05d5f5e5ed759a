"""What a file says of a board beside its cards: how that is worded, and what it does to a Board."""
