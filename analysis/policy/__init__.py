"""The learned card play and bidding, with their weights."""
