"""What to bid: a module for each game that has advice on it."""
