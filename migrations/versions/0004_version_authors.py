"""Who made each version of a requirement, and why."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.execute("ALTER TABLE requirement_versions ADD COLUMN changed_by text, ADD COLUMN reason text")
