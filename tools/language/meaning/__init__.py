"""What a text says, in forms that are equal for two wordings of it."""
