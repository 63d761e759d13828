"""The built-in situations that a requirement may be in, each with the concerns that it raises."""

import re
from functools import cache
from importlib.resources import files

from pydantic import Field

from tools.clarify.specs import DriverSpec, QuestionSpec, RiskSpec, ScenarioSpec
from tools.domain.base import Language
from tools.text.messages import Bilingual, Spec, load_data, parse_yaml

_DIGIT = re.compile(r"\d")
_NOTHING = Bilingual(en="", zh="")


class Concern(QuestionSpec):
    #: Phrases of the kind that settle it. The selector learns from them.
    answered: dict[Language, list[str]]
    #: Concerns of one group are the same matter, so a requirement is asked only one of them.
    group: str | None = None
    #: The ids under which answers to it may have been stored.
    formerly: list[str] = Field(default_factory=list)
    #: Questions of the wording tool that this one makes needless.
    instead_of: list[str] = Field(default_factory=list)

    @property
    def own_words_criterion(self) -> ScenarioSpec:
        """An answer in the user's words is tested in the options' scene, unless that suits only them."""
        scenes = [(each.criterion.given, each.criterion.when) for each in self.options if each.criterion]
        is_shared = scenes and all(each == scenes[0] for each in scenes)
        has_figure = any(_DIGIT.search(text) for scene in scenes for part in scene for _, text in part)
        given, when = scenes[0] if is_shared and not has_figure else (_NOTHING, _NOTHING)
        return ScenarioSpec(given=given, when=when, then=self.own_line)


class SituationRisk(RiskSpec):
    id: str


class SituationDriver(DriverSpec):
    id: str


class Situation(Spec):
    id: str
    name: Bilingual
    applies: Bilingual
    #: The other ids by which a team's playbook may replace it.
    formerly: list[str] = Field(default_factory=list)
    questions: list[Concern]
    risks: list[SituationRisk] = Field(default_factory=list)
    drivers: list[SituationDriver] = Field(default_factory=list)


@cache
def situations() -> dict[str, Situation]:
    paths = sorted(files(__package__).joinpath("situations").iterdir(), key=lambda path: path.name)
    sources = (path.read_text(encoding="utf-8") for path in paths if path.name.endswith(".yaml"))
    return {each.id: each for each in (Situation(**parse_yaml(source)) for source in sources)}


@cache
def concerns() -> dict[str, Concern]:
    """By question id, which is `situation.concern`."""
    return {f"{id}.{each.id}": each for id, situation in situations().items() for each in situation.questions}


def situation_of(question_id: str) -> str:
    return question_id.partition(".")[0]


def current_id(question_id: str) -> str:
    return _renamed().get(question_id, question_id)


def matter_of(question_id: str) -> str:
    """The same for questions that are too alike to ask together, whichever route they come from."""
    id = current_id(question_id)
    concern = concerns().get(id)
    return (concern.group if concern else _route_matters().get(id)) or id


@cache
def _renamed() -> dict[str, str]:
    return {old: id for id, concern in concerns().items() for old in concern.formerly}


@cache
def _route_matters() -> dict[str, str]:
    return {id: matter_of(twin) for id, twin in load_data(__package__, "twins.yaml").items()}
