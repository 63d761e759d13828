"""Figures as people write them, in Chinese and English, read into base units."""
