"""A module a command: options in, one library call, a view out."""
