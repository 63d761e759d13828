"""The findings that hold on every route."""

from collections.abc import Sequence

from tools.domain.backlog import GlossaryEntry
from tools.domain.contribution import Contribution
from tools.domain.reading import Reading
from tools.security.screen import screen
from tools.wording.check import check_wording


def groundwork(reading: Reading, glossary: Sequence[GlossaryEntry]) -> Contribution:
    return check_wording(reading, glossary) | screen(reading)
