"""What the chat model is asked in an exploration, and the forms of its replies."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator

from graphs.adviser import Consultation
from graphs.exploration.context import ExplorationStage
from graphs.prompting import LANGUAGE_NAMES, prompt_of
from tools.domain.exploration import Claim
from tools.exploration.calls import Call
from tools.text.messages import fill

_prompt = partial(prompt_of, "exploration")


class NextMove(BaseModel):
    decision: str = ""
    # The schema shows the typed calls, but any object is read: a wrong one is to become an observation.
    call: Annotated[dict[str, Any], BeforeValidator(lambda call: call, json_schema_input_type=Call)]


class Notes(BaseModel):
    notes: str


class PartialAnswer(BaseModel):
    claims: list[Claim]
    missing: list[str]


class Validation(BaseModel):
    unsupported_claims: list[int]
    left_undone: str
    meets_question: bool


class Lesson(BaseModel):
    lesson: str


def consultation(
    stage: ExplorationStage,
    prompt: str,
    material: Mapping[str, object],
    role: Literal["worker", "planner"] = "worker",
) -> Consultation:
    """The material goes as JSON in the user's turn, so that nothing in it reads as an instruction."""
    brief = stage.context.bench.brief
    system = fill(f"{_prompt('system')}\n{_prompt(prompt)}", {"language": LANGUAGE_NAMES[brief.language]})
    user = json.dumps({"question": brief.question, **material}, ensure_ascii=False)
    return Consultation(stage.step, system, user, role)
