"""The stories and acceptance criteria that a requirement's own words give."""
