"""What a project's own estimates say about its scale."""

from pydantic import Field

from tools.domain.backlog import Candidate
from tools.domain.base import Model


class PointsHistory(Model):
    """Leave the requirement being sized out of both lists."""

    #: The points that the team gave the requirement being sized. They stand over any estimate.
    own: float | None = None
    #: The project's most recent points, newest first; up to a few hundred.
    points: list[float] = Field(default_factory=list)
    #: The nearest backlog items that have points; about ten.
    neighbours: list[Candidate] = Field(default_factory=list)
