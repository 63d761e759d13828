"""The tools that search and read the backlog."""

from tools.domain.backlog import Requirement
from tools.domain.base import Language
from tools.domain.exploration import Observation
from tools.exploration.calls import Read, Search
from tools.exploration.messages import MESSAGES
from tools.exploration.workbench import Sighting, Workbench
from tools.quantities.writing import format_number
from tools.report.summary import shorten, status_name
from tools.text.messages import listed

_MOST_HITS = 6
_MOST_LISTED = 15
_EXCERPT = 240
_IN_FULL = 2500
_ATTRIBUTES = 500


async def search(call: Search, bench: Workbench) -> Sighting:
    language, limit = bench.brief.language, _MOST_HITS if call.query else _MOST_LISTED
    hits, total = await bench.backlog.find(call.query, call.status, call.priority, limit)
    filters = [status_name(call.status, language) if call.status else "", call.priority or ""]
    scope = bench.say("scope", filters=listed(filter(None, filters), language)) if any(filters) else ""
    key = ("search" if call.query else "list") + ("" if hits else ".none")
    keys = listed((hit.key for hit in hits), language)
    result = bench.say(key, query=call.query, total=total, scope=scope, keys=keys)
    # That nothing else was found is evidence too.
    evidence = [*(seen(hit, language, _EXCERPT) for hit in hits), Observation(statement=result)]
    return Sighting(result=result, evidence=evidence)


async def read(call: Read, bench: Workbench) -> Sighting:
    item, language = await bench.stored(call.key), bench.brief.language
    evidence = [seen(item, language, _IN_FULL)]
    if item.attributes:
        pairs = listed(
            (f"{name}: {shorten(value, 100)}" for name, value in item.attributes.items()), language
        )
        statement = bench.say("attributes", key=item.key, attributes=shorten(pairs, _ATTRIBUTES))
        evidence.append(Observation(source="requirement", ref=item.key, statement=statement))
    return Sighting(result=seen(item, language, _EXCERPT).statement, evidence=evidence)


def seen(item: Requirement, language: Language, length: int) -> Observation:
    quote = item.text[:length]
    points = (
        None if item.points is None else MESSAGES.say("points", language, points=format_number(item.points))
    )
    marks = filter(None, (status_name(item.status, language), item.priority, points, item.title))
    text = quote if quote == item.text else f"{quote}…"
    statement = MESSAGES.say("requirement", language, key=item.key, marks=listed(marks, language), text=text)
    return Observation(source="requirement", ref=item.key, quote=quote, statement=statement)
