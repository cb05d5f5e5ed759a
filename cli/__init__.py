"""The `whist` command. Its interface is the command line; these modules are internal."""
