"""The card table in the browser: a JSON API, and the page that uses it."""
