"""Every JSON document, for the command line and the server alike."""
