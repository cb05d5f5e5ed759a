"""The Solver: the questions that it puts to the engine, its bounds, limits and tables."""
