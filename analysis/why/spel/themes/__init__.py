"""The themes of card play. Each is a rule that two lines of best play pass or fail."""
