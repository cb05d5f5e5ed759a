"""Messages as data, their catalogues, and the words for ranks, suits and seats."""
