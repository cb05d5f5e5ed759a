"""What one seat knows: its view, and the layouts of the unseen cards that fit."""
