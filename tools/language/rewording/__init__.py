"""Fitting an author's words into another sentence, and other words into theirs."""
