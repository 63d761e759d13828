"""What was understood of a text before any judgement of it."""

from typing import Literal

from pydantic import Field

from tools.domain.base import Language, Maybe, Model, RouteName
from tools.domain.evidence import Span

InputKind = Literal["requirement", "several", "other"]
Quality = Literal[
    "usability", "look_and_feel", "maintainability", "portability", "operability", "fault_tolerance", "legal"
]


class Intake(Model):
    """`parts` holds the requirements of a pasted list, and is empty for the other kinds."""

    kind: InputKind
    parts: list[str] = Field(default_factory=list)


class Route(Model):
    primary: RouteName
    also: list[RouteName] = Field(default_factory=list)
    confidence: float
    reason: str
    words: list[str] = Field(default_factory=list, description="The words of the text that decided it.")
    alternative: Maybe[RouteName] = Field(default=None, description="The runner-up, if the route is unsure.")
    quality: Maybe[Quality] = Field(default=None, description="Set if the text asks for a quality.")


class Capability(Model):
    """One thing that a requirement asks for: the verb, what it acts on, and the phrase they stand in."""

    action: Span
    object: Maybe[Span] = None
    phrase: Span


class Statement(Model):
    """The parts of a requirement. `action` and `object` are those of its first capability."""

    form: Literal["story", "ears", "plain"] = "plain"
    actor: Maybe[Span] = None
    subject: Maybe[Span] = Field(default=None, description="What acts, where that is no person.")
    predicate: Maybe[Span] = Field(default=None, description="All that follows the modal words.")
    action: Maybe[Span] = None
    object: Maybe[Span] = None
    purpose: Maybe[Span] = None
    capabilities: list[Capability] = Field(default_factory=list)
    conditions: list[Span] = Field(default_factory=list)
    constraints: list[Span] = Field(default_factory=list)
    quantities: list[Span] = Field(default_factory=list)
    modality: Maybe[Literal["may", "must", "need_not"]] = None
    is_negated: bool = False
    is_exclusive: bool = Field(default=False, description='Nobody but the actor, as in "only managers".')
    is_narrowed: bool = Field(default=False, description='Nothing but this, as in "can only view".')
    exceptions: list[str] = Field(default_factory=list)
    is_sure: bool = Field(default=True, description="False if the parts may have been misread.")


class Reading(Model):
    """A requirement as the tools take it.

    The report is written in `language`. The rewrite may become the requirement's next version, so it
    stays in `text_language`.
    """

    text: str
    language: Language
    text_language: Language
    statement: Statement
