"""What players pass on to each other: puzzles, pictures and the play of a suit."""
