"""What the chat model is asked in an exploration, and the forms of its replies."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator

from graphs.adviser import Consultation
from graphs.exploration.context import ExplorationStage
from tools.domain.exploration import Claim
from tools.exploration.calls import Call
from tools.text.messages import fill, load_data

_LANGUAGE_NAMES = load_data("graphs.analysis", "prompts/languages.yaml")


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
    system = fill(f"{_prompt('system')}\n{_prompt(prompt)}", {"language": _LANGUAGE_NAMES[brief.language]})
    user = json.dumps({"question": brief.question, **material}, ensure_ascii=False)
    return Consultation(stage.step, system, user, role)


@cache
def _prompt(name: str) -> str:
    return files(__package__).joinpath(f"prompts/{name}.md").read_text(encoding="utf-8")
