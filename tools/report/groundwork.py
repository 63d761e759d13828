"""The findings that hold on every route."""

from tools.domain.backlog import ProjectSettings
from tools.domain.contribution import Contribution
from tools.domain.reading import Reading
from tools.security.screen import screen
from tools.wording.check import check_wording


def groundwork(reading: Reading, settings: ProjectSettings) -> Contribution:
    return check_wording(reading, settings) | screen(reading)
