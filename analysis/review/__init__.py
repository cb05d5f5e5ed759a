"""Judging the cards and bids of a hand that has been played."""
