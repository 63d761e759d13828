"""What stands of a requirement's findings once answers and the team's decisions count, and its verdict."""
