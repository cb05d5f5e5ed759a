"""Reading PBN, from tokens to boards."""
