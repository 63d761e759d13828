"""Keys and browser sessions."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.execute(
        """
        CREATE TABLE access_keys (
            id text PRIMARY KEY,
            digest text NOT NULL UNIQUE,
            name text,
            role text NOT NULL,
            project text REFERENCES projects ON DELETE CASCADE,
            created_at timestamptz NOT NULL DEFAULT now(),
            revoked_at timestamptz
        );
        CREATE TABLE access_sessions (
            digest text PRIMARY KEY,
            key_id text NOT NULL REFERENCES access_keys ON DELETE CASCADE,
            expires_at timestamptz NOT NULL
        );
        CREATE TABLE access_closed (
            is_closed boolean PRIMARY KEY,
            since timestamptz NOT NULL DEFAULT now()
        )
        """
    )
