"""A requirement's acceptance criteria, through every edit and acceptance."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE handover_revisions (
            requirement_id bigint REFERENCES requirements ON DELETE CASCADE,
            number integer,
            is_accepted boolean NOT NULL,
            content jsonb NOT NULL,
            PRIMARY KEY (requirement_id, number)
        )
    """)
