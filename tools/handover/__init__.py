"""Acceptance criteria that keep their ids, people’s edits to them, and Gherkin."""
