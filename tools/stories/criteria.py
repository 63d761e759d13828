"""The acceptance criteria that a requirement's own text states."""

import re
from collections.abc import Iterator

from tools.domain.evidence import Span
from tools.domain.items import Criterion
from tools.domain.reading import Reading
from tools.language.marks import ASSUMED, without_mark
from tools.language.quantities.parse import find_quantities
from tools.reading.demands import Detail, outline
from tools.reading.stretch import whole
from tools.stories.consequences import consequences
from tools.stories.inflect import mid_sentence
from tools.stories.limits import boundary, limit_scenarios
from tools.stories.phrases import Phrasing, demands_of
from tools.stories.scenarios import Case, Scenario, happy_path, refusal, response
from tools.stories.setting import Setting, setting
from tools.stories.shapes import shaped
from tools.text.normalise import canonical, fold

MAX_CRITERIA = 12
_MAX_PER_SENTENCE = 4
_CLAUSE_END = re.compile(r"[，；。\n]|[,;.](?!\S)")


def main_criteria(reading: Reading) -> list[Criterion]:
    """Empty if the text states nothing that a tester could observe, as a bare title does not."""
    criteria: dict[str, Criterion] = {}
    said: set[tuple[str, str]] = set()
    for kind, scenario in _cases(reading):
        source = scenario.source
        id = f"stories.{kind}.{source.start}.{source.end}"
        given, when, then = map(without_mark, (scenario.given, scenario.when, scenario.then))
        gist = (canonical(given + when if kind == "edge" else when), canonical(then))
        if id not in criteria and gist not in said:
            said.add(gist)
            assumed, evidence = _is_assumed(reading.text, source), [source.as_evidence()]
            criteria[id] = Criterion(
                id=id, kind=kind, given=given, when=when, then=then, assumed=assumed, evidence=evidence
            )
        if len(criteria) == MAX_CRITERIA:
            break
    return list(criteria.values())


def deed_criteria(reading: Reading) -> list[Criterion]:
    """Those of a text in which someone does something. Threats alone would leave that untested."""
    demands = demands_of(reading)
    is_deed = bool(demands) and demands[0].voice == "actor" and bool(demands[0].capabilities)
    return (
        main_criteria(reading) if is_deed and not (demands[0].is_negated or demands[0].is_exclusive) else []
    )


def setting_around(reading: Reading, words: Span) -> Setting | None:
    """The Given and When of the sentence that `words` stand in, if it names a trigger or an action."""
    demand = next((demand for demand in demands_of(reading) if demand.sentence.overlaps(words)), None)
    if demand is None:
        return None
    phrasing = Phrasing(reading, demand)
    holders = [capability for capability in demand.capabilities if capability.phrase.overlaps(words)]
    capability = next(iter([*holders, *demand.capabilities]), None)
    is_deed = capability and not phrasing.patterns["having"].fullmatch(fold(capability.action.text))
    return (
        setting(phrasing, capability)
        if demand.conditions or (is_deed and phrasing.is_done_by_people)
        else None
    )


def _cases(reading: Reading) -> Iterator[Case]:
    demands = demands_of(reading)
    if not demands:
        return
    main = Phrasing(reading, demands[0])
    written = list(_written_scenarios(main))
    for demand in demands:
        if not any(demand.sentence.overlaps(scenario.source) for scenario in written):
            yield from _stated(Phrasing(reading, demand), main)
    for words in consequences(main):
        if not any(words.overlaps(scenario.source) for scenario in written):
            yield "main", Scenario(*_main_setting(main), _as_outcome(main, words), words)
    yield from (("main", scenario) for scenario in written)
    for detail in outline(reading.text).details:
        is_written = any(detail.answer.overlaps(scenario.source) for scenario in written)
        if not is_written and not main.patterns["aside"].fullmatch(fold(detail.topic.text)):
            yield _detailed(main, detail)


def _as_outcome(main: Phrasing, words: Span) -> str:
    return main.own(main.reported(mid_sentence(words.text)))


def _stated(phrasing: Phrasing, main: Phrasing) -> list[Case]:
    cases = shaped(phrasing, "instead") or [*_usual(phrasing, main), *shaped(phrasing, "beside")]
    return cases or shaped(phrasing, "otherwise")


def _usual(phrasing: Phrasing, main: Phrasing) -> Iterator[Case]:
    demand = phrasing.demand
    limits = limit_scenarios(phrasing)
    refused = None if limits and demand.voice == "state" else refusal(phrasing)
    paths: list[Scenario] = []
    is_rule = phrasing != main and not demand.conditions and demand.voice != "actor"
    # "Only owners may export" limits what the main sentence has already asked for.
    is_restriction = phrasing != main and demand.is_exclusive
    if not (demand.is_negated or is_rule or is_restriction):
        # People do each thing on its own, while all that the product does in response is one outcome.
        capabilities = demand.capabilities[: _MAX_PER_SENTENCE if phrasing.is_done_by_people else 1]
        paths = [path for capability in capabilities or [None] if (path := happy_path(phrasing, capability))]
    if phrasing != main and not (paths or limits or refused) and _can_be_checked(phrasing, main):
        is_response = demand.has_modal and demand.subject and not demand.is_rider
        then = response(phrasing) if is_response else phrasing.own(demand.sentence.text)
        paths = [Scenario(*_main_setting(main), then, demand.sentence)]
    yield from (("main", limit) for limit in limits if limit.source == demand.sentence)
    yield from (("main", path) for path in paths)
    yield from (("edge", limit) for limit in limits if limit.source != demand.sentence)
    if refused:
        yield "main" if demand.is_negated else "edge", refused


def _can_be_checked(rule: Phrasing, main: Phrasing) -> bool:
    """It takes something to do, and more than a fragment such as "should be quick" to look for."""
    is_fragment = rule.is_english and rule.demand.has_modal and not rule.demand.subject
    return not is_fragment and bool(main.demand.capabilities or main.demand.conditions or main.demand.topic)


def _main_setting(main: Phrasing) -> Setting:
    """A further rule is checked by doing what the main sentence asks for."""
    demand = main.demand
    if demand.lists_steps:
        return setting(main, demand.capabilities[-1])
    if demand.capabilities or demand.conditions or not demand.topic:
        return setting(main, next(iter(demand.capabilities), None))
    return Setting(main.say("given.running"), main.frame("feature_used", name=demand.topic.text))


def _detailed(main: Phrasing, detail: Detail) -> Case:
    source = Span.of(main.reading.text, detail.topic.start, detail.answer.end)
    given, when = _main_setting(main)
    quantities = [
        quantity for quantity in find_quantities(main.reading.text) if quantity.span.overlaps(detail.answer)
    ]
    if len(quantities) == 1 and (limit := boundary(main, quantities[0], source, when, detail.topic)):
        return "edge", limit._replace(source=source)
    return "main", Scenario(given, when, main.own(source.text), source)


def _written_scenarios(main: Phrasing) -> Iterator[Scenario]:
    """Criteria that the author wrote as Given, When and Then are kept as they are."""
    text = whole(main.reading.text)
    for found in text.matches(main.patterns["scenario"])[:MAX_CRITERIA]:
        given, when, then = (main.own(text.group(found, part).text) for part in ("given", "when", "then"))
        yield Scenario(given, when, then, text.group(found).span())


def _is_assumed(text: str, source: Span) -> bool:
    """A mark covers its own clause, and not what the author wrote before it on the line."""
    end = _CLAUSE_END.search(text, source.end)
    return bool(ASSUMED.search(text, source.start, end.start() if end else len(text)))
