"""What happens with hands like this, over many random deals."""
