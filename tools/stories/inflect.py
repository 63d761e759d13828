"""Enough English grammar to move a requirement's words into another sentence."""

import re

from tools.reading.english_phrases import base_form

_IRREGULAR = {
    "login": "logs in",
    "logout": "logs out",
    "signup": "signs up",
    "have": "has",
    "do": "does",
    "go": "goes",
}
_UNCOUNTED = re.compile(
    r"(?i)\b(?:staff|personnel|people|anyone|everyone|anybody|finance|hr|support|marketing|management)$"
)
_PLURAL = re.compile(r"(?i)(?:[^sui'’]s|menus|apis|skus|kpis|children|people|criteria)$")
_PLURAL_WORD = re.compile(
    r"\b([A-Za-z]+?)(ies|(?<=ch|sh|ss)es|(?<![sui])s)\b(?=$|[,/]| (?:and|or|with|without|who|of|in|from|on) )"
)
_AFTER_HEAD = re.compile(
    r" (?:of|with|without|who|in|from|on|for|that|to|about|between|\w+ed (?:as|by|in)) .*"
)
_VOWEL_SOUND = re.compile(r"(?!us[aeiu]|uni|eu|one|ux|ui)[aeiou]|hour|honest|hr\b")
_SPELLED_WITH_VOWEL = re.compile(r"[FHLMNRSX][A-Z]{1,2}\b")
_FIRST_PERSON = re.compile(
    r"\b(?:I am|I['’]m|I was|I|i(?= )|[Ww]e|me|us|[Mm]y|[Oo]ur|mine|myself|ourselves)\b(?![/.]\w)"
)
_THIRD = {
    "i am": "they are", "i'm": "they are", "i was": "they were", "i": "they", "we": "they",
    "me": "them", "us": "them", "my": "their", "our": "their", "mine": "theirs",
    "myself": "themselves", "ourselves": "themselves",
}  # fmt: skip
_FUNCTION_WORD = re.compile("the|an?|all|each|every|no|only|when|if|while|after|once")
_OWNED = re.compile(r"(?:^\S+ (?:\S+ )?|(?=\w+ own ))(?P<owner>their|his or her|his/her)\b")
_OPENING = re.compile(
    r"((?:(?:(?!apply|reply|supply|comply)[a-z]{3,}ly|also|always|only|bulk|batch|first|then|still) )*)"
    r"([a-z-]+)",
    re.I,
)


def conjugated(phrase: str, *, plural: bool = False) -> str:
    """ "quickly export orders" as its subject does it: "quickly exports orders"."""
    opening = _OPENING.match(phrase)
    if not opening:
        return phrase
    verb = infinitive(opening[2])
    if verb == "be":
        return f"{'are' if plural else 'is'} {opening[1].lower()}{phrase[opening.end() :].lstrip()}".rstrip()
    verb = verb if plural else _third_person(verb)
    return f"{opening[1].lower()}{verb}{phrase[opening.end() :]}"


def negated(phrase: str, *, plural: bool) -> str:
    if phrase.startswith("be "):
        return f"{'are' if plural else 'is'} not {phrase[3:]}"
    return f"{'do' if plural else 'does'} not {phrase}"


def as_infinitive(phrase: str) -> str:
    opening = _OPENING.match(phrase)
    return f"{opening[1].lower()}{infinitive(opening[2])}{phrase[opening.end() :]}" if opening else phrase


def infinitive(verb: str) -> str:
    verb = verb.lower()
    return {"is": "be", "are": "be", "has": "have", "does": "do"}.get(verb) or base_form(verb) or verb


def _third_person(verb: str) -> str:
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return _IRREGULAR.get(verb) or (f"{verb}es" if re.search("(?:s|x|z|ch|sh|do)$", verb) else f"{verb}s")


def is_plural(noun_phrase: str) -> bool:
    head = _AFTER_HEAD.sub("", re.sub(r"^(?:all|some|most|\S+%) of ", "", noun_phrase))
    return " and " in head or (bool(_PLURAL.search(head)) and not head.startswith(("each ", "every ")))


def is_collective(role: str) -> bool:
    return role.lower().endswith(("staff", "personnel", "people"))


def singular(role: str) -> str:
    """ "Teachers and parents" as one of them: "teacher or parent"."""
    head = _AFTER_HEAD.sub("", role)
    one = _PLURAL_WORD.sub(lambda word: word[1] + ("y" if word[2] == "ies" else ""), head)
    return (one.replace(" and ", " or ") if one != head else one) + role[len(head) :]


def with_article(role: str) -> str:
    if _UNCOUNTED.search(role):
        return role
    return f"{'an' if _VOWEL_SOUND.match(role.lower()) or _SPELLED_WITH_VOWEL.match(role) else 'a'} {role}"


def definite(role: str) -> str:
    return role if re.match("(?i)(?:any|every|some)(?:one|body)|finance$|hr$", role) else f"the {role}"


def mid_sentence(words: str) -> str:
    """Without the capital that only the start of a sentence gave it. Names and acronyms keep theirs."""
    first, _, rest = words.partition(" ")
    is_acronym = first == "I" or (len(first) > 1 and not first[1:].islower())
    is_name = rest[:1].isupper() and not _FUNCTION_WORD.fullmatch(first.lower())
    return words if is_acronym or is_name else words[:1].lower() + words[1:]


def in_third_person(words: str) -> str:
    return _FIRST_PERSON.sub(lambda word: _THIRD[word[0].lower().replace("’", "'")], words)


def in_first_person(words: str) -> str:
    """Only a "their" that stands by the verb is surely the actor's own."""
    return _OWNED.sub(lambda found: found[0].removesuffix(found["owner"]) + "my", words)
