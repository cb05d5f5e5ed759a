"""Advice from one seat's view, and what advice on cards and on bids have in common."""
