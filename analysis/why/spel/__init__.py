"""Why a card costs in spel and with trumps: the themes, and which of them are told."""
