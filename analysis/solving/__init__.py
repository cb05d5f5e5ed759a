"""From a board and the user's choices to a position, its solution and its table."""
