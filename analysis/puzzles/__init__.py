"""Endings with one right card: finding and rating them, and playing them out."""
