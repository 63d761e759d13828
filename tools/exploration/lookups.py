"""The tools that search and read the backlog."""

from collections.abc import Iterator
from datetime import UTC

from tools.decisions.basis import holds
from tools.decisions.telling import describe
from tools.domain.backlog import Requirement
from tools.domain.base import Language
from tools.domain.decisions import Decided
from tools.domain.exploration import Observation
from tools.domain.impact import Edit
from tools.exploration.calls import Read, Search
from tools.exploration.messages import MESSAGES
from tools.exploration.workbench import Sighting, Workbench
from tools.language.quantities.writing import format_number
from tools.report.summary import shorten, status_name
from tools.text.messages import listed, sentences

_MOST_HITS = 6
_MOST_LISTED = 15
_EXCERPT = 240
_IN_FULL = 2500
_ATTRIBUTES = 500
_MOST_DECISIONS = 8


async def search(call: Search, bench: Workbench) -> Sighting:
    language, limit = bench.brief.language, _MOST_HITS if call.query else _MOST_LISTED
    hits, total = await bench.backlog.find(call.query, call.status, call.priority, limit)
    filters = [status_name(call.status, language) if call.status else "", call.priority or ""]
    scope = bench.say("scope", filters=listed(filter(None, filters), language)) if any(filters) else ""
    key = "search" if call.query else "list"
    if not hits:
        key += ".none"
    elif not call.query and len(hits) == total:
        key += ".whole"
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
    said = list(_on_record(item, await bench.backlog.decided(item.key), bench))
    # Or the agent could not tell "nothing is recorded" from "nothing is shown".
    nothing = "" if said else bench.say("nothing_decided", key=item.key)
    past = sentences([*_history(item.key, await bench.backlog.edits(item.key), bench), nothing], language)
    evidence += [
        *(Observation(statement=shorten(each, _EXCERPT)) for each in said),
        Observation(statement=past),
    ]
    return Sighting(result=seen(item, language, _EXCERPT).statement, evidence=evidence)


def _on_record(item: Requirement, decided: Decided, bench: Workbench) -> Iterator[str]:
    language, known = bench.brief.language, decided.others | {item.key: item}
    if demand := decided.demand:
        customers = listed(demand.customers, language) or "-"
        yield bench.say("demand", key=item.key, count=demand.requests, customers=customers)
    own = [
        each
        for each in decided.decisions
        if each.key and holds(each, known[each.key], known.get(each.other or ""))
    ]
    for each in own[-_MOST_DECISIONS:]:
        told = bench.say("decided", key=item.key, by=each.by, what=describe(each, language))
        yield sentences(
            [told, bench.say("their_reason", reason=each.reason) if each.reason else ""], language
        )


def _history(key: str, edits: list[Edit], bench: Workbench) -> Iterator[str]:
    ends = {"added": edits[0]} | ({"last_changed": edits[-1]} if len(edits) > 1 else {})
    for name, edit in ends.items():
        told = bench.say(name, key=key, day=edit.at.astimezone(UTC).date(), by=edit.by or "-")
        reason = bench.say("their_reason", reason=shorten(edit.reason, _EXCERPT)) if edit.reason else ""
        yield sentences([told, reason], bench.brief.language)


def seen(item: Requirement, language: Language, length: int) -> Observation:
    quote = item.text[:length]
    points = (
        None if item.points is None else MESSAGES.say("points", language, points=format_number(item.points))
    )
    marks = filter(None, (status_name(item.status, language), item.priority, points, item.title))
    text = quote if quote == item.text else f"{quote}…"
    statement = MESSAGES.say("requirement", language, key=item.key, marks=listed(marks, language), text=text)
    return Observation(source="requirement", ref=item.key, quote=quote, statement=statement)
