"""The review's report: the decisions that the meeting must take, and a summary that counts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from tools.domain.analysis import Verdict
from tools.domain.base import Language
from tools.domain.review import Decision, Plan, Review, ReviewItem, ReviewRelation, Schedule
from tools.report.summary import shorten, status_name
from tools.review.dossier import Dossier
from tools.review.messages import MESSAGES
from tools.review.scheduling import priority_of
from tools.review.shared_questions import shared_questions
from tools.review.since import headline, since
from tools.text.messages import listed, sentences

_TEXT_LENGTH = 90
_MOST_KEYS = 5
_URGENT = ("P0", "P1")


def compose_review(dossier: Dossier, plan: Plan, schedule: Schedule) -> Review:
    language, earlier = dossier.language, dossier.memory.earlier
    items = {key: dossier.item(key) for key in dossier.items}
    sure = [relation for relation in dossier.resolved if relation.certain is not False]
    decisions = [
        *_on_promises(schedule, items, language),
        *_on_relations(sure, "conflict", items, language),
        *_on_blockers(items, language),
        *(_on_cycle(cycle, language) for cycle in dossier.dependencies.cycles),
        *_on_relations(dossier.resolved, "duplicate", items, language),
        *_on_what_is_left_out(schedule, plan, items, language),
        *_on_what_is_unsized(schedule, plan, items, language),
        *_on_relations(
            [each for each in dossier.resolved if each.certain is False], "conflict", items, language
        ),
    ]
    review = Review(
        plan=plan,
        summary="",
        decisions=decisions,
        questions=shared_questions(items.values()),
        items=list(items.values()),
        relations=dossier.resolved,
        schedule=schedule,
        since=since(earlier, items, dossier.resolved, plan, language) if earlier else None,
        set_aside=dossier.set_aside,
    )
    return review.model_copy(update={"summary": summarise_review(review, language)})


def summarise_review(review: Review, language: Language) -> str:
    verdicts = Counter[str](item.verdict or "unchecked" for item in review.items)
    counts = listed(
        (
            MESSAGES.say(f"count.{verdict}", language, count=verdicts[verdict])
            for verdict in (*get_args(Verdict), "unchecked")
            if verdicts[verdict]
        ),
        language,
    )
    decisions = len(review.decisions)
    return sentences(
        [
            headline(review.since, language) if review.since else "",
            MESSAGES.say(f"summary.decisions.{min(decisions, 2)}", language, count=decisions),
            MESSAGES.say("summary.verdicts", language, count=len(review.items), verdicts=counts),
            *(_on_the_order(review, language) if review.plan.has("schedule") else ()),
            review.plan.note or "",
        ],
        language,
    )


def _on_the_order(review: Review, language: Language) -> Iterator[str]:
    schedule = review.schedule
    if schedule.items or not schedule.unsized:
        yield MESSAGES.say(
            "summary.fits" if schedule.capacity_points else "summary.order",
            language,
            count=len(schedule.items),
            points=f"{schedule.total_points:g}",
            capacity=f"{schedule.capacity_points or 0:g}",
        )
    planned = {slot.key for slot in schedule.items}
    sizes = [item.size for item in review.items if item.size and item.key in planned]
    if estimated := sum(size.low != size.high for size in sizes):
        low, high = sum(size.low for size in sizes), sum(size.high for size in sizes)
        yield MESSAGES.say("summary.range", language, count=estimated, low=f"{low:g}", high=f"{high:g}")
    if count := len(schedule.unsized):
        yield MESSAGES.say(f"summary.unsized.{min(count, 2)}", language, count=count)


def _on_relations(
    relations: Sequence[ReviewRelation], kind: str, items: Mapping[str, ReviewItem], language: Language
) -> Iterator[Decision]:
    for relation in (each for each in relations if each.relation == kind):
        question = MESSAGES.say(
            "decision.possible_conflict" if relation.certain is False else f"decision.{kind}",
            language,
            a=relation.a,
            a_text=_short(items[relation.a].text),
            b=relation.b,
            b_text=_short(relation.b_text),
            status=status_name(relation.b_status, language),
        )
        doubts = (
            MESSAGES.say("contradicted", language, a=view.a, reason=view.reason)
            for view in relation.contradicted_by
        )
        finding = next(
            (each for each in items[relation.a].findings if each.id == f"relation.{relation.b}"), None
        )
        yield Decision(
            kind=relation.relation,
            keys=[relation.a, relation.b],
            question=sentences([question, *doubts], language),
            recommendation=relation.resolution or (finding.suggestion if finding else ""),
        )


def _on_blockers(items: Mapping[str, ReviewItem], language: Language) -> Iterator[Decision]:
    for item in items.values():
        for finding in item.findings:
            if finding.severity == "blocker" and finding.category != "relation":
                question = MESSAGES.say(
                    "decision.blocker",
                    language,
                    a=item.key,
                    a_text=_short(item.text),
                    problem=finding.message,
                )
                yield Decision(
                    kind="blocker", keys=[item.key], question=question, recommendation=finding.suggestion
                )


def _on_promises(
    schedule: Schedule, items: Mapping[str, ReviewItem], language: Language
) -> Iterator[Decision]:
    """A pin puts an item first, but it cannot make room or lift a blocker."""
    for each in schedule.left_out:
        if (item := items[each.key]).pin:
            question = MESSAGES.say(
                "decision.promise", language, a=item.key, a_text=_short(item.text), why=each.reason
            )
            advice = MESSAGES.say("advice.promise", language)
            yield Decision(kind="promise", keys=[item.key], question=question, recommendation=advice)


def _on_cycle(cycle: list[str], language: Language) -> Decision:
    question = MESSAGES.say("decision.cycle", language, keys=listed(cycle, language))
    return Decision(
        kind="cycle", keys=cycle, question=question, recommendation=MESSAGES.say("advice.cycle", language)
    )


def _on_what_is_left_out(
    schedule: Schedule, plan: Plan, items: Mapping[str, ReviewItem], language: Language
) -> Iterator[Decision]:
    """Only what is urgent, and only where no other decision already covers the cause."""
    for cause in ("capacity", "dependency"):
        left = [each.key for each in schedule.left_out if each.cause == cause and not items[each.key].pin]
        if keys := [key for key in left if priority_of(items[key]) in _URGENT or key in plan.first]:
            points = sum(size.points for key in keys if (size := items[key].size))
            yield Decision(
                kind="left_out",
                keys=keys,
                question=MESSAGES.say(
                    f"decision.{cause}", language, keys=_first_few(keys, language), points=f"{points:g}"
                ),
                recommendation=MESSAGES.say(f"advice.{cause}", language),
            )


def _on_what_is_unsized(
    schedule: Schedule, plan: Plan, items: Mapping[str, ReviewItem], language: Language
) -> Iterator[Decision]:
    """Lesser work takes the capacity in their place, unless somebody notices."""
    urgent = [
        each.key
        for each in schedule.unsized
        if items[each.key].pin or priority_of(items[each.key]) in _URGENT or each.key in plan.first
    ]
    if urgent:
        question = MESSAGES.say("decision.unsized", language, keys=_first_few(urgent, language))
        advice = MESSAGES.say("advice.unsized", language)
        yield Decision(kind="left_out", keys=urgent, question=question, recommendation=advice)


def _first_few(keys: Sequence[str], language: Language) -> str:
    shown, more = listed(keys[:_MOST_KEYS], language), len(keys) - _MOST_KEYS
    return MESSAGES.say("and_more", language, keys=shown, more=more) if more > 0 else shown


def _short(text: str) -> str:
    return shorten(text, _TEXT_LENGTH).rstrip(".。")
