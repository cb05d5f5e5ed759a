"""The best play of one suit: the chance of each number of tricks, and the line for it."""
