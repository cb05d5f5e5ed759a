"""Contract bridge: its rules, its auction and its score."""
