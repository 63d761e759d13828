"""Words by what they mean: synonyms in both languages, and the values that rule each other out."""
