"""What a new wording of a requirement changes: its words, limits, criteria and tests."""
