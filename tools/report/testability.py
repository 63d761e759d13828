"""The last check before "ready": a report with nothing to test by is not one."""

from tools.domain.contribution import Contribution
from tools.domain.evidence import Span
from tools.domain.items import Finding, Severity
from tools.domain.reading import Reading
from tools.reading.grammar import GRAMMAR
from tools.report.summary import MESSAGES, shorten
from tools.text.normalise import fold

#: A longer text has details, even where the rules could make no scenario of them.
_BARE_LENGTH = {"en": 240, "zh": 60}
_QUOTED_LENGTH = 60


def untestable(reading: Reading, so_far: Contribution) -> list[Finding]:
    """A finding if there is no criterion, and nothing else in the report has said why."""
    statement, text = reading.statement, reading.text
    serious = [each for each in so_far.findings if each.severity != "minor" and each.origin == "rule"]
    if any(each.origin == "rule" for each in so_far.criteria) or any(
        each.category != "relation" for each in serious
    ):
        return []
    has_details = bool(statement.conditions or statement.constraints or statement.quantities)
    if serious or has_details or len(text) > _BARE_LENGTH[reading.text_language]:
        # The fault may be the rules' and not the author's, so the verdict is left alone.
        whole = Span.of(text, 0, len(text))
        return [] if so_far.criteria else [_finding("no_criteria", "minor", "no_criteria", whole, reading)]
    wish = (
        statement.capabilities[0].phrase if len(statement.capabilities) == 1 else Span.of(text, 0, len(text))
    )
    key = "no_outcome" if len(wish.text) < len(text) else "no_outcome.whole"
    if key == "no_outcome" and GRAMMAR[reading.text_language]["light_verb"].match(fold(wish.text)):
        key = "no_outcome.offer"
    return [_finding("no_outcome", "major", key, wish, reading)]


def _finding(kind: str, severity: Severity, key: str, wish: Span, reading: Reading) -> Finding:
    return Finding(
        id=f"report.{kind}",
        kind=kind,
        category="gap",
        severity=severity,
        message=MESSAGES.say(key, reading.language, wish=shorten(wish.text, _QUOTED_LENGTH)),
        suggestion=MESSAGES.say("no_outcome.fix", reading.language),
        evidence=[wish.as_evidence()],
    )
