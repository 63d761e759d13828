"""The manual's list of rules. `python -m tools.wording.manual docs/wording.md` brings it up to date."""

import re
import sys
from pathlib import Path

from tools.wording.registry import RULES

_TABLE = re.compile(r"^\| Rule \|.*\n(?:\|.*\n)*", re.MULTILINE)


def with_current_rules(page: str) -> str:
    rows = ["| Rule | Kind | Severity | Fault | English | Chinese |", "|---|---|---|---|---|---|"]
    for rule in RULES.values():
        cells = [
            f"`{rule.id}`",
            f"`{rule.kind}`",
            rule.severity,
            rule.title.en,
            rule.example("en"),
            rule.example("zh"),
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return _TABLE.sub(lambda _: "\n".join([*rows, ""]), page)


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(with_current_rules(path.read_text(encoding="utf-8")), encoding="utf-8")
