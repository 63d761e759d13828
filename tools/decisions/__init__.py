"""How the decisions of a team bear on later reports, and when they lapse."""
