"""Why a card costs in nollspel: what the card that is kept is for, and each side's plan."""
