"""How a requirement's text was read."""

from app.reports.common import fact
from app.reports.document import Fact, Section, listing
from app.reports.messages import MESSAGES
from tools.domain.base import Language
from tools.domain.reading import Statement
from tools.report.summary import shorten
from tools.text.messages import listed

_MOST, _LONGEST = 5, 80


def understood(statement: Statement, language: Language) -> list[Fact]:
    parts = _parts(statement, language) | {"reading": _doubt(statement, language)}
    return [fact(name, value, language) for name, value in parts.items() if value]


def reading_section(statement: Statement | None, language: Language) -> list[Section]:
    # A reading that was stored without its polarity would show "must not export" as "export".
    facts = (
        understood(statement, language) if statement and "is_negated" in statement.model_fields_set else []
    )
    return listing("reading", [{"part": each.label, "words": each.value} for each in facts], language)


def _parts(statement: Statement, language: Language) -> dict[str, str]:
    if not statement.is_sure:
        statement = Statement(constraints=statement.constraints)
    actor = statement.actor.text if statement.actor else ""
    rule = f"rule.{statement.modality or 'plain'}{'.not' if statement.is_negated else ''}"
    subject = statement.subject if statement.action else statement.object
    parts = {
        "actor": [MESSAGES.say("only", language, actor=actor) if actor and statement.is_exclusive else actor],
        "doer": [subject.text] if subject else [],
        "rule": [MESSAGES.say(rule, language)] if rule in MESSAGES else [],
        "action": [statement.action.text] if statement.action else [],
        "state": [statement.state.text] if statement.state else [],
        "object": [statement.object.text] if statement.object and statement.action else [],
        "further": [capability.phrase.text for capability in statement.capabilities[1:]],
        "conditions": [span.text for span in statement.conditions],
        "constraints": [span.text for span in statement.constraints],
        "exceptions": statement.exceptions,
    }
    return {
        name: listed((shorten(each, _LONGEST) for each in words[:_MOST]), language)
        for name, words in parts.items()
        if any(words)
    }


def _doubt(statement: Statement, language: Language) -> str:
    if not statement.is_sure:
        return MESSAGES.say("reading.unsure", language)
    is_told = statement.actor or statement.action or statement.state
    return "" if is_told else MESSAGES.say("reading.none", language)
