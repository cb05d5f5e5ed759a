"""Writing to a terminal: colour, columns, progress and exit statuses."""
