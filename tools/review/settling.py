"""Which of the matters that a review put to the meeting have been decided since."""

from collections.abc import Sequence

from tools.domain.backlog import RETIRED
from tools.domain.decisions import TeamDecision
from tools.domain.review import Decision


def is_settled(matter: Decision, taken: Sequence[TeamDecision]) -> bool:
    keys = set(matter.keys)
    gone = {each.key for each in taken if each.status in {*RETIRED, "deferred"}}
    if matter.kind in ("left_out", "promise"):
        return keys <= {each.key for each in taken if each.status}
    # A duplicate of one that was merged is still a duplicate, of the one that was kept.
    gone -= {
        each.key
        for each in taken
        if (matter.kind, each.kind) == ("duplicate", "merge")
        and each.key == matter.keys[-1]
        and each.other not in keys
    }
    return bool(keys & gone) or any(
        (each.relation in ("not_conflict", "similar", "unrelated") and keys == {each.key, each.other})
        or (each.finding and each.key in keys and each.finding.message in matter.question)
        for each in taken
    )
