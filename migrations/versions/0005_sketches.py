"""Indexes from which a search reads one project alone, however large the others are."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("DROP INDEX requirements_by_meaning, requirements_by_terms")
    op.execute("""
        ALTER TABLE requirements
        ADD COLUMN sketch bit(384) NOT NULL GENERATED ALWAYS AS (binary_quantize(embedding)::bit(384)) STORED
    """)
    op.execute("""
        CREATE INDEX requirements_by_sketch ON requirements (project, id) INCLUDE (key, status, sketch)
    """)
    op.execute("""
        CREATE INDEX requirements_with_few_terms ON requirements (project, id) INCLUDE (key, status, terms)
        WHERE octet_length(terms::text) <= 1200
    """)
    op.execute("""
        CREATE INDEX requirements_with_many_terms ON requirements USING gin (terms)
        WHERE octet_length(terms::text) > 1200
    """)
