"""Acceptance criteria that outlive a version, and their exports."""
