"""English verb phrases and noun phrases."""

import re

from tools.domain.evidence import Span
from tools.domain.reading import Capability
from tools.reading.grammar import EN
from tools.reading.layout import enclosed_positions
from tools.reading.stretch import Stretch

_SURE_VERBS = EN.words("verb")
_VERBS = _SURE_VERBS | EN.words("verb_or_noun")
_IRREGULAR = {"sent": "send", "shown": "show", "kept": "keep", "hidden": "hide", "paid": "pay", "seen": "see"}
_NAMED_DEEDS = {
    "creation": "create", "generation": "generate", "modification": "modify", "deletion": "delete",
    "removal": "remove", "cancellation": "cancel", "submission": "submit", "selection": "select",
}  # fmt: skip
_MAX_OBJECT_WORDS = 6
_MAX_OBJECT = 60
_MAX_CAPABILITIES = 12


def base_form(word: str) -> str | None:
    """The known verb that `word` is a form of."""
    stems = [
        _IRREGULAR.get(word) or _NAMED_DEEDS.get(word, word),
        word.removesuffix("s"),
        word.removesuffix("es"),
        re.sub("ie[sd]$", "y", word),
    ]
    if stem := re.match(r"(.{2,})(?:ing|ed)$", word):
        stems += [stem[1], f"{stem[1]}e", stem[1][:-1]]
    return next((stem for stem in stems if stem in _VERBS), None)


def is_verb(word: str) -> bool:
    """In the present tense."""
    return word in _VERBS or (word.endswith("s") and base_form(word) is not None)


def starts_with_verb(phrase: Stretch, *, surely: bool = False) -> bool:
    """`surely` leaves out a word that may as well be a noun, as in "Order history"."""
    word = phrase.match(EN["word"])
    if not word or word[0] not in _VERBS:
        return False
    rest = phrase._replace(start=word.end())
    if rest.match(EN["object_start"]):
        return True
    if word[0] in _SURE_VERBS:
        return not rest.size or not rest.match(EN["name_continues"])
    return not surely and not rest.match(EN["name_continues"])


def noun_phrase(phrase: Stretch) -> Span | None:
    """The bare noun phrase that `phrase` starts with, if it is short enough to stand in another sentence."""
    name = phrase.past(EN["noun_opening"])
    end = name.search(EN["object_end"])
    if (
        end
        and name.before(end.start()).folded.endswith(" of")
        and end[0].strip() in ("the", "a", "an", "my", "their")
    ):
        end = name.after(end.end()).search(EN["object_end"])
    name = (name.before(end.start()) if end else name).until(EN["noun_tail"])
    if len(name.text.split()) > _MAX_OBJECT_WORDS:
        name = name.until(EN["noun_joint"])
    fits = 0 < len(name.text.split()) <= _MAX_OBJECT_WORDS and name.size <= _MAX_OBJECT
    return (
        name.span()
        if fits and name.folded.count('"') % 2 == 0 and not name.match(EN["not_a_thing"])
        else None
    )


def capabilities_of(predicate: Stretch) -> list[Capability]:
    """One for each of the verbs joined by "and", "or" or a comma. Bare verbs share the next one's object."""
    found: list[Capability] = []
    for phrase in reversed(_verb_phrases(predicate)[:_MAX_CAPABILITIES]):
        capability = _capability(phrase)
        if not capability:
            continue
        is_bare = capability.action.end == capability.phrase.end
        if found and is_bare and not EN["intransitive"].fullmatch(capability.action.text.lower()):
            capability = capability.model_copy(update={"object": found[0].object})
        found.insert(0, capability)
    return found


def _verb_phrases(predicate: Stretch) -> list[Stretch]:
    enclosed = enclosed_positions(predicate)
    phrases, start = [], predicate.start
    for joint in predicate.until(EN["subordinate"]).matches(EN["verb_joint"]):
        left, right = predicate.cut(start, joint.start()), predicate.after(joint.end()).past(EN["adverbs"])
        word = right.match(EN["word"])
        if joint.start() in enclosed or not word or not left.size or left.search(EN["verb_as_noun"]):
            continue
        follows_bare_verb = " " not in left.past(EN["adverbs"]).text and is_verb(word[0])
        if follows_bare_verb or ("/" not in joint[0] and _starts_new_phrase(right, word)):
            phrases.append(left)
            start = joint.end()
    return [*phrases, predicate.after(start)]


def _starts_new_phrase(phrase: Stretch, word: re.Match[str]) -> bool:
    rest = phrase._replace(start=word.end())
    if not rest.size:
        return False
    if starts_with_verb(phrase, surely=not phrase.match(EN["joined_deed"])):
        return True
    return is_verb(word[0]) and bool(rest.match(EN["object_start"]))


def _capability(phrase: Stretch) -> Capability | None:
    plain = _past_light_verb(phrase.past(EN["adverbs"]).past(EN["instrument"]))
    verb = plain.match(EN["phrasal_verb"]) or plain.match(EN["word"])
    if not verb or plain.match(EN["preposition"]) or plain.match(EN["determiner"]):
        return None
    particle = phrase._replace(start=verb.end()).match(EN["particle"])
    action = plain.before((particle or verb).end())
    rest = plain.after(action.end).past(EN["governed_preposition"])
    if action.fullmatch(EN["giving_verb"]):
        rest = rest.past(EN["recipient"])
    thing = None if action.match(EN["intransitive_word"]) else noun_phrase(rest)
    return Capability(action=action.span(), object=thing, phrase=phrase.span())


def _past_light_verb(phrase: Stretch) -> Stretch:
    """In "support exporting orders" and "support export of orders", the second verb is what counts."""
    light = phrase.match(EN["light_verb"])
    inner = phrase.after(light.end()).past(EN["adverbs"]) if light else phrase
    word = inner.match(EN["word"])
    if not light or not word or not base_form(word[0]) or inner.size == len(word[0]):
        return phrase
    return inner if word[0].endswith("ing") or inner.after(word.end()).folded.startswith("of ") else phrase
