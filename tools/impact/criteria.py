"""What a new wording does to a requirement's criteria, and which of them must be run again."""

from collections.abc import Collection, Iterator, Sequence

from tools.domain.base import Language
from tools.domain.handover import KeptCriterion, Scenario
from tools.domain.impact import CriterionShift, Dependent, LimitChange, Rerun
from tools.handover.matching import lost_figures, pair_up, say_the_same
from tools.handover.merging import as_proposed
from tools.impact.diff import Hunk
from tools.impact.messages import MESSAGES
from tools.impact.summary import hunk_in_words, is_within, limit_in_words
from tools.text.messages import listed
from tools.text.words import content_terms


def accepted_shifts(olds: Sequence[KeptCriterion], news: Sequence[KeptCriterion]) -> list[CriterionShift]:
    before = {each.id: each for each in olds}
    shifts = [
        _shift(each.id, before.get(each.id), each)
        for each in news
        if each.id not in before or not say_the_same(before[each.id], each)
    ]
    kept = {each.id for each in news}
    return shifts + [_shift(each.id, each, None) for each in olds if each.id not in kept]


def projected_shifts(
    kept: Sequence[KeptCriterion], olds: Sequence[KeptCriterion], news: Sequence[KeptCriterion]
) -> list[CriterionShift]:
    """`olds` and `news` are what the same analysis proposes for each wording, so only the wording differs."""
    before, after = [as_proposed(each) for each in olds], [as_proposed(each) for each in news]
    successors = {old: new for new, old in pair_up(before, after).items()}
    owners = pair_up([as_proposed(each) for each in kept], before)
    shifts = []
    for place, owner in sorted(owners.items(), key=lambda pair: pair[1]):
        criterion, successor = kept[owner], successors.get(place)
        if successor is None:
            shifts.append(_shift(criterion.id, criterion, None))
        elif not any(say_the_same(each, after[successor]) for each in (before[place], criterion)):
            shifts.append(_shift(criterion.id, criterion, news[successor]))
    # One that the team did not take is proposed anew only if its words have changed.
    known = {new for old, new in successors.items() if old in owners or say_the_same(before[old], after[new])}
    added = (each for place, each in enumerate(news) if place not in known)
    return shifts + [_shift(None, None, each) for each in added]


def own_reruns(
    key: str,
    kept: Sequence[KeptCriterion],
    shifts: Sequence[CriterionShift],
    limits: Sequence[LimitChange],
    hunks: Sequence[Hunk],
    new_text: str,
    language: Language,
) -> list[Rerun]:
    """The main paths are run again too if some change of wording is traced to no criterion."""
    by_id = {shift.id: shift for shift in shifts if shift.id}
    added = [shift for shift in shifts if shift.change == "added"]
    traced = {hunk for hunk in hunks for shift in added if _says(shift.new, hunk.new.text)}
    still_said = set(content_terms(new_text))
    reasons: dict[str, str] = {}
    for each in kept:
        touched = [hunk for hunk in hunks if _is_touched(each, by_id.get(each.id), hunk, still_said)]
        moved = [limit for limit in limits if _tests(each, limit)]
        traced.update(touched, (hunk for hunk in hunks for limit in moved if is_within(hunk, limit)))
        if moved:
            said = MESSAGES.say("joint", language).join(limit_in_words(limit, language) for limit in moved)
            reasons[each.id] = MESSAGES.say("rerun.limit", language, change=said)
        elif touched:
            reasons[each.id] = MESSAGES.say(
                "rerun.words", language, change=hunk_in_words(touched[0], language)
            )
        elif each.id in by_id:
            reasons[each.id] = MESSAGES.say("rerun.changed", language)
    if untraced := next((hunk for hunk in hunks if hunk not in traced), None):
        said = MESSAGES.say("rerun.main", language, change=hunk_in_words(untraced, language))
        reasons = {each.id: said for each in kept if each.kind == "main"} | reasons

    reruns = []
    for each in (each for each in kept if each.id in reasons):
        shift = by_id.get(each.id)
        if words := shift.new if shift else each:
            reruns.append(
                _rerun(key, each.id, words, shift.assumed if shift else each.assumed, reasons[each.id])
            )
    said = MESSAGES.say("rerun.added", language)
    return reruns + [_rerun(key, shift.id, shift.new, shift.assumed, said) for shift in added if shift.new]


def dependent_reruns(
    key: str,
    dependent: Dependent,
    kept: Sequence[KeptCriterion],
    limits: Sequence[LimitChange],
    language: Language,
) -> Iterator[Rerun]:
    """Its main paths, and any criterion that repeats a figure that has changed."""
    for each in kept:
        if moved := next((limit for limit in limits if _tests(each, limit)), None):
            reason = MESSAGES.say(
                "rerun.their_limit", language, key=key, change=limit_in_words(moved, language)
            )
        elif each.kind == "main" and dependent.through:
            through = listed(dependent.through, language)
            reason = MESSAGES.say(
                "rerun.through", language, key=key, dependent=dependent.key, through=through
            )
        elif each.kind == "main":
            reason = MESSAGES.say(f"rerun.{dependent.relation}", language, key=key, dependent=dependent.key)
        else:
            continue
        yield _rerun(dependent.key, each.id, each, each.assumed, reason)


def _tests(criterion: KeptCriterion, limit: LimitChange) -> bool:
    words = f"{criterion.words}\n{as_proposed(criterion).quote}"
    return bool(limit.old and lost_figures(words, [limit.old.phrase.text], ""))


def _is_touched(
    criterion: KeptCriterion, shift: CriterionShift | None, hunk: Hunk, still_said: set[str]
) -> bool:
    """Its words were taken out of the requirement, or the requirement's new words have come into it."""
    if _says(criterion, hunk.old.text, still_said):
        return True
    return bool(shift and _says(shift.new, hunk.new.text) and not _says(criterion, hunk.new.text))


def _says(scenario: Scenario | None, words: str, ignored: Collection[str] = ()) -> bool:
    """Whether most of `words` are in it."""
    if scenario is None or not (terms := set(content_terms(words)).difference(ignored)):
        return False
    return 3 * len(terms.intersection(content_terms(scenario.words))) >= 2 * len(terms)


def _shift(id: str | None, old: KeptCriterion | None, new: KeptCriterion | None) -> CriterionShift:
    before, after = (
        each and Scenario(given=each.given, when=each.when, then=each.then) for each in (old, new)
    )
    return CriterionShift(
        id=id,
        change="changed" if old and new else "added" if new else "removed",
        old=before,
        new=after,
        assumed=new.assumed if new else bool(old and old.assumed),
    )


def _rerun(key: str, id: str | None, words: Scenario, assumed: bool, reason: str) -> Rerun:
    return Rerun(
        key=key, id=id, given=words.given, when=words.when, then=words.then, assumed=assumed, reason=reason
    )
