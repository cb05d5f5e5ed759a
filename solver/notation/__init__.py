"""Reading cards, hands and deals as people type them."""
