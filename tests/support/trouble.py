"""Making a stage hang or break, through the toolkit that a service is given."""

from contextlib import contextmanager
from dataclasses import replace

from tests.support.service import serving
from tools.playbooks.library import Playbooks


class TroubledPlaybooks(Playbooks):
    """Calls `trouble` with the text whenever a functional pipeline looks for its playbooks."""

    def __init__(self):
        super().__init__()
        self.trouble = lambda text: None

    def match(self, reading, *more):
        self.trouble(reading.text)
        return super().match(reading, *more)


@contextmanager
def serving_troubled(database_url, toolkit, **settings):
    playbooks = TroubledPlaybooks()
    with serving(database_url, replace(toolkit, playbooks=playbooks), **settings) as api:
        yield api, playbooks
