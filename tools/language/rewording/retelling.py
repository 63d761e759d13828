"""Whole stretches of an author's words, cut and cased so that they can stand in a sentence of ours."""

from tools.domain.evidence import Span
from tools.language.grammar import word_lists
from tools.language.reading import structure_of
from tools.language.stretch import whole
from tools.language.structure import Clause, Condition, Sentence
from tools.text.normalise import fold, language_of

_WORDS = word_lists(__package__, "retelling.yaml")


def retold(text: str, span: Span) -> str:
    """Without the capital that opened their sentence. "HR" and "PayPal" keep theirs."""
    sentence = structure_of(text).sentence_at(span.start)
    first = span.text.partition(" ")[0]
    is_opening = sentence is not None and sentence.span.start == span.start
    return (
        span.text[0].lower() + span.text[1:] if is_opening and first.istitle() and first != "I" else span.text
    )


def response_to(text: str, condition: Condition, sentence: Sentence) -> Span | None:
    """All that the sentence says will follow, if the condition stands at one end of it."""
    clauses, patterns = sentence.clauses, _WORDS[sentence.language]
    if any(each != condition for clause in clauses for each in clause.conditions):
        return None
    words = whole(text).cut(min(clauses[0].span.start, condition.span.start), clauses[-1].span.end)
    if not words.before(condition.span.start).size:
        response = words.after(condition.span.end).past(patterns["response_opening"])
        return response.span() if response.size else None
    response = words.before(condition.span.start)
    # After "record it and raise an alarm", a condition may govern both or the last alone.
    is_single = (
        len(clauses) == 1 and len(clauses[0].actions) <= 1 and not response.search(patterns["loose_part"])
    )
    return response.span() if is_single and not words.after(condition.span.end).size else None


def skips_words(text: str, clause: Clause) -> bool:
    """Whether something that the reading has no part for stands between the actor and the deed."""
    if clause.actor is None or clause.predicate is None or clause.actor.end >= clause.predicate.start:
        return False
    gap = whole(text).cut(clause.actor.end, clause.predicate.start)
    for span in (*clause.markers, *clause.asides):
        gap = gap.without(span.start, span.end)
    return bool(_WORDS[language_of(clause.span.text)]["link"].sub("", gap.folded).strip())


def is_event(condition: Condition) -> bool:
    """Whether its body is a clause of its own: "the payment fails", and not "payment" or "closing"."""
    patterns, words = _WORDS[language_of(condition.span.text)], fold(condition.span.text)
    event = patterns["event"].fullmatch(words)
    if condition.kind not in ("if", "when", "after") or not event or patterns["loose_part"].search(words):
        return False
    if not event.groupdict().get("or_noun"):
        return True
    body = structure_of(condition.body.text).main
    return body is not None and body.subject is not None and body.voice != "title"


def speaker_of(text: str, actor: Span) -> tuple[str, bool]:
    """The role as it follows "As", and whether it is one person."""
    words = _WORDS[language_of(actor.text)]
    before = words["one_person"].search(fold(text), max(0, actor.start - len("every ")), actor.start)
    if before is None or words["several"].search(fold(actor.text)):
        return retold(text, actor), False
    return f"{before['article'] or 'the'} {actor.text}", True


def can_be_wanted(clause: Clause, goal: str) -> bool:
    """Whether `goal` can follow "I want to" as it is written, and mean the same."""
    is_bare = all(fold(each.verb.text).split()[0] == each.lemma.split()[0] for each in clause.actions)
    return is_bare and not _WORDS[language_of(goal)]["third_person"].search(fold(goal))
