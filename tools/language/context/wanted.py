"""Whether a text wants a thing that it names, or forbids it, does without it or leaves it behind."""

from tools.domain.evidence import Span
from tools.language.context.mentions import is_mere_name
from tools.language.grammar import word_lists
from tools.language.stretch import whole
from tools.language.structure import Clause, Structure

_WORDS = word_lists(__package__, "wanted.yaml")
#: In characters. A verb further from a thing than this has no bearing on it.
_REACH = 200


def is_wanted(structure: Structure, words: Span) -> bool:
    """False for MD5 in "never use MD5", "reject MD5", "move from MD5 to bcrypt" and "if MD5 is found"."""
    is_denied = structure.is_denied(words.start) or structure.is_denied(words.end - 1)
    return not is_denied and _is_demand(structure, words)


def waiver_of(structure: Structure, words: Span) -> Span | None:
    """The words with their negative, if the text does without just that: "need not be encrypted",
    "no password is required", 无需验证. None for "never without a password"."""
    sentence, clause = structure.sentence_at(words.start), structure.clause_at(words.start)
    if not (sentence and clause and structure.is_denied(words.start)):
        return None
    grammar, text = _WORDS[sentence.language], whole(structure.text)
    if clause.modality == "need_not" and clause.subject and clause.subject.overlaps(words):
        return clause.span if clause.voice == "state" and _is_demand(structure, words) else None
    negative = text.cut(clause.span.start, words.start).search(grammar["waiver"])
    waiver = Span.of(structure.text, negative.start(), words.end) if negative else None
    return waiver if waiver and _is_demand(structure, words, since=waiver.start) else None


def _is_demand(structure: Structure, words: Span, since: int | None = None) -> bool:
    """They are surely more than mentioned, supposed, excepted or given up. A negative between `since` and
    them is already accounted for."""
    sentence, clause = structure.sentence_at(words.start), structure.clause_at(words.start)
    if sentence is None or is_mere_name(structure, words) or (clause and _is_aside(clause, words)):
        return False
    grammar, text = _WORDS[sentence.language], whole(structure.text)
    own = clause.span if clause else sentence.span
    before = text.cut(max(own.start, words.start - _REACH), words.start + 1)
    if turns := before.matches(grammar["turn"]):
        before = before.after(turns[-1].end())
    # From their last character, since a stretch drops the punctuation at its edges.
    after = text.cut(words.end - 1, min(own.end, words.end + _REACH))
    if clause and not clause.is_sure:
        # Any negative before them may reach them, but one after a comma has a verb of its own.
        near = text.cut(before.start, words.end if since is None else since), after.until(grammar["pause"])
        if any(part.search(grammar["denial"]) for part in near):
            return False
    is_of_today = text.cut(sentence.span.start, words.end).search(grammar["of_today"])
    return not (
        before.search(grammar["riddance"])
        or after.search(grammar["riddance_after"])
        or text.cut(words.end - 1, sentence.span.end).search(grammar["verdict"])
        or (is_of_today and text.after(sentence.span.start).search(grammar["change"]))
    )


def _is_aside(clause: Clause, words: Span) -> bool:
    asides = [*clause.suppositions, *(each.span for each in clause.exemptions)]
    return any(span.holds(words.start) for span in asides)
