"""The team's decisions and answers."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
