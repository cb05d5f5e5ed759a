"""What builds site/: the page with Python and the engine inside it, as static files."""
