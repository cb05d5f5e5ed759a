"""What players pass on to each other: puzzles and pictures."""
