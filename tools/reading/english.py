"""Reading one English sentence."""

import re
from dataclasses import replace

from tools.domain.evidence import Span
from tools.domain.reading import Capability
from tools.reading.english_phrases import capabilities_of, is_verb, noun_phrase, starts_with_verb
from tools.reading.grammar import EN, Demand, without_purpose
from tools.reading.stretch import Stretch

_MAX_SUBJECT_WORDS = 24
_MAX_TITLE_WORDS = 12


def read_english(sentence: Stretch) -> Demand:
    demand, body = without_purpose(sentence, EN)
    while (condition := body.match(EN["leading_condition"])) and body.after(condition.end()).size:
        words = body.group(condition).until(EN["then"])
        demand = replace(demand, conditions=(*demand.conditions, words.span()))
        body = body.after(condition.end())
    if story := body.match(EN["story"]):
        role, negated = body.group(story, "role").span(), bool(story["negation"])
        demand = replace(demand, voice="actor", actor=role, is_story=True, has_modal=True, is_negated=negated)
        return _after_modal(demand, story[0], body.after(story.end()))
    return _clause(demand, body)


def _clause(demand: Demand, body: Stretch) -> Demand:
    modal = body.search(EN["free_modal"])
    if modal and _is_subject(subject := body.before(modal.start())):
        negated = bool(EN["negative_modal"].match(modal[0])) or subject.folded.startswith("no ")
        demand = replace(_with_subject(demand, subject), has_modal=True, is_negated=negated)
        return _after_modal(demand, modal[0], body.after(modal.end()))
    if (
        (present := body.match(EN["present_tense"]))
        and _agrees(present)
        and not starts_with_verb(body, surely=True)
    ):
        return _predicate(_with_subject(demand, body.group(present, "subject")), body.after(present.end()))
    copula = body.search(EN["copula"])
    is_command = starts_with_verb(body.past(EN["adverbs"]), surely=bool(copula))
    if is_command or body.match(EN["ability"]) or body.match(EN["grant"]):
        return _predicate(demand, body)
    if copula:
        return _predicate(_with_subject(demand, body.before(copula.start())), body.after(copula.end()))
    return _title(demand, body)


def _is_subject(words: Stretch) -> bool:
    """In "Show the orders that can be refunded", what stands before the modal is a clause of its own."""
    count = len(words.text.split())
    if ", " in words.folded and (present := words.match(EN["present_tense"])) and _agrees(present):
        return False
    return count <= _MAX_SUBJECT_WORDS and not (count > 2 and starts_with_verb(words, surely=True))


def _agrees(present: re.Match[str]) -> bool:
    verb, subject = present["verb"], present["subject"]
    is_plural = subject.endswith("s") or bool(EN["collective"].search(subject))
    return is_verb(verb) and verb.endswith("s") != is_plural


def _with_subject(demand: Demand, subject: Stretch) -> Demand:
    if not subject.size:
        return demand
    demand = replace(demand, subject=subject.span())
    if subject.fullmatch(EN["personal"]):
        return replace(demand, voice="actor")
    return _with_actor(demand, subject) if _names_people(subject) else replace(demand, voice="system")


def _names_people(words: Stretch) -> bool:
    """By its head: "users with a licence" does, and "the name of the user" does not."""
    return bool(words.past(EN["articles"]).until(EN["after_head"]).search(EN["role_last"]))


def _with_actor(demand: Demand, who: Stretch) -> Demand:
    name = who.past(EN["articles"])
    return replace(
        demand,
        voice="actor",
        actor=demand.actor if demand.is_story or name.fullmatch(EN["personal"]) else name.span(),
        is_exclusive=demand.is_exclusive or bool(who.match(EN["exclusive"])),
    )


def _after_modal(demand: Demand, modal: str, rest: Stretch) -> Demand:
    """What follows "want" is a verb, a thing, or a thing that is to do something."""
    if not EN["takes_noun"].search(modal) or rest.match(EN["infinitive_mark"]) or rest.match(EN["ability"]):
        return _predicate(demand, rest)
    if wanted := rest.match(EN["wanted_subject"]):
        subject, goal = rest.group(wanted, "subject"), rest.after(wanted.end())
        if not subject.folded.startswith(("a ", "an ")) and (
            goal.match(EN["being"]) or starts_with_verb(goal)
        ):
            negated = demand.is_negated or bool(wanted["negation"])
            return _predicate(
                replace(demand, voice="system", subject=subject.span(), is_negated=negated), goal
            )
    return replace(_title(demand, rest), predicate=rest.span() if rest.size else None)


def _predicate(demand: Demand, rest: Stretch) -> Demand:
    if negation := rest.past(EN["not_being"]).match(EN["negation"]):
        demand, rest = replace(demand, is_negated=True), rest.after(negation.end())
    demand, rest = _granted(demand, rest.past(EN["infinitive_mark"]))
    if (wrapper := rest.match(EN["wrapper"])) and not demand.is_story and not demand.is_negated:
        return _clause(demand, rest.after(wrapper.end()))
    if demand.is_story and (delegation := rest.match(EN["delegation"])):
        demand = replace(demand, voice="system", subject=rest.group(delegation, "subject").span())
        rest = rest.after(delegation.end())
    condition = rest.search(EN["trailing_condition"])
    if condition and not (
        rest.before(condition.start()).search(EN["asks_whether"])
        or rest.after(condition.start()).search(EN["further_deed"])
    ):
        demand = replace(demand, conditions=(*demand.conditions, rest.after(condition.start()).span()))
        rest = rest.before(condition.start())
    if not rest.size:
        return replace(demand, voice="state")
    demand = replace(demand, predicate=rest.span(), topic=_thing(demand, rest))
    plain = rest.past(EN["adverbs"])
    if passive := plain.match(EN["passive"]):
        capability = Capability(
            action=plain.group(passive, "verb").span(), object=demand.topic, phrase=rest.span()
        )
        voice = demand.voice if demand.voice == "actor" else "passive"
        return replace(_with_agent(demand, rest), voice=voice, capabilities=(capability,))
    if plain.match(EN["being"]):
        return replace(_with_agent(demand, rest), voice="state")
    return replace(demand, capabilities=tuple(capabilities_of(rest)))


def _granted(demand: Demand, rest: Stretch) -> tuple[Demand, Stretch]:
    """In "The system shall allow admins to delete posts", it is the admins who act."""
    plain, only = rest.past(EN["adverbs"]), bool(rest.match(EN["exclusive"]))
    if ability := plain.match(EN["ability"]):
        rest = plain = plain.after(ability.end())
        only = False
    grant = plain.match(EN["grant"])
    if not grant:
        return demand, rest
    who = plain.group(grant, next(name for name in ("who", "given", "meant", "let") if grant[name]))
    goal, is_speaker = plain.after(grant.end()), bool(who.fullmatch(EN["personal"]))
    if is_speaker or (_names_people(who) and not demand.is_story):
        demand = replace(demand, is_exclusive=only, is_negated=demand.is_negated != bool(grant["refusal"]))
        return _with_actor(replace(demand, subject=who.span()), who), goal
    if goal.match(EN["passive"]) and not grant["refusal"] and not demand.is_story:
        return replace(demand, subject=who.span()), goal
    return demand, rest


def _with_agent(demand: Demand, rest: Stretch) -> Demand:
    agent = rest.search(EN["agent"])
    if not agent or demand.actor:
        return demand
    only = "only" in rest.before(agent.end()).folded.split()
    return replace(demand, actor=rest.group(agent, "who").past(EN["articles"]).span(), is_exclusive=only)


def _thing(demand: Demand, rest: Stretch) -> Span | None:
    """The subject, where it is what the sentence is about and not who acts."""
    if demand.voice == "actor" or not demand.subject:
        return None
    subject = rest.cut(demand.subject.start, demand.subject.end)
    return None if subject.search(EN["system_last"]) else noun_phrase(subject)


def _title(demand: Demand, body: Stretch) -> Demand:
    demand = replace(demand, voice="title")
    topic = noun_phrase(body.past(EN["light_verb"]))
    if not topic or (not demand.has_modal and len(body.text.split()) > _MAX_TITLE_WORDS):
        return demand
    name = body.cut(topic.start, topic.end)
    feature = name.fullmatch(EN["feature_name"])
    if not feature:
        return replace(demand, topic=topic)
    verb, after = name.group(feature, "verb"), body.after(topic.end)
    thing = noun_phrase(after if after.folded.startswith("of ") else name.group(feature, "thing"))
    acts_on = None if verb.fullmatch(EN["intransitive"]) else thing
    return replace(demand, capabilities=(Capability(action=verb.span(), object=acts_on, phrase=body.span()),))
