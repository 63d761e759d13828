"""An acceptance that a person recorded counts as a sign-off of the text as it was then."""

import hashlib
import json

from alembic import op
from sqlalchemy import text

revision = "0011"
down_revision = "0010"

_ACCEPTED = """
SELECT id, key FROM decisions WHERE kind = 'status' AND ending IS NULL AND detail ->> 'status' = 'accepted'
"""
_SIGN_OFF = """
INSERT INTO decisions (project, kind, key, matter, detail, decided_by, reason, decided_at)
SELECT accepted.project, 'sign_off', accepted.key, :matter,
       jsonb_build_object(
           'acceptance', accepted.id, 'texts', jsonb_build_object(accepted.key, version.content -> 'text')
       ),
       accepted.decided_by, accepted.reason, accepted.decided_at
FROM decisions accepted
JOIN requirements USING (project, key)
JOIN requirement_versions version
    ON version.requirement_id = requirements.id AND version.created_at <= accepted.decided_at
WHERE accepted.id = :id
ORDER BY version.version DESC LIMIT 1
"""


def upgrade() -> None:
    connection = op.get_bind().execution_options(no_parameters=False)
    for id, key in connection.execute(text(_ACCEPTED)).all():
        matter = hashlib.sha256(json.dumps(["sign_off", key]).encode()).hexdigest()[:32]
        connection.execute(text(_SIGN_OFF), {"id": id, "matter": matter})
