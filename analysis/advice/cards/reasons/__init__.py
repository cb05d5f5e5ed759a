"""Why a hint advises its card: a file for each kind of reason, and their order."""
