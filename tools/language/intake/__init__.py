"""Telling a requirement from a list of them, and from what is no requirement at all."""
