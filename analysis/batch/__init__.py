"""Solving any number of deals into a file that can be resumed."""
