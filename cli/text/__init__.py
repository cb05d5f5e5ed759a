"""The pieces of text that several views share."""
