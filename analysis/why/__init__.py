"""Why one card does better than another with all hands seen, in facts that were checked."""
