"""Judging a bridge player's cards without peeking: exact plans, and hands played by guessing."""
