from types import SimpleNamespace

import pytest

from tools.clarify.answers import settle
from tools.domain.contribution import Contribution
from tools.domain.performance import Performance
from tools.language.reading import read
from tools.performance.baselines import compare
from tools.performance.capacity import estimate
from tools.performance.consequences import consequences
from tools.performance.headline import headline
from tools.performance.metrics import find_metrics
from tools.performance.questions import performance_inquiries
from tools.text.normalise import language_of


def _rewritten(text, clauses):
    for clause in sorted((each for each in clauses if each.replaces), key=lambda each: -each.replaces.start):
        text = text[: clause.replaces.start] + clause.text + text[clause.replaces.end :]
    return text + "".join(f"\n- {clause.text}" for clause in clauses if not clause.replaces)


@pytest.fixture
def analyse(encoder):
    """The stages in the pipeline's order. Answers are given by topic, and the others are assumed."""

    def run(text, baselines=(), language=None, **answers):
        reading = read(text, language or language_of(text))
        questions, report = [], Contribution()
        for inquiry in performance_inquiries(reading, find_metrics(reading), baselines, []):
            question, outcome = settle(inquiry, answers.get(inquiry.id.split(".")[1]), reading.language)
            questions.append(question)
            if not question.is_optional:
                report |= outcome
        metrics = find_metrics(reading, questions)
        gaps = compare(reading, metrics, baselines, encoder)
        estimates = estimate(text, metrics, gaps, reading.language)
        report |= consequences(reading, metrics, gaps, estimates)
        return SimpleNamespace(
            asked={question.id.split(".")[1]: question for question in questions},
            metrics=metrics,
            gaps=gaps,
            estimates={each.id.removeprefix("performance."): each for each in estimates},
            report=report,
            rewrite=_rewritten(text, report.clauses),
            headline=headline(
                Performance(metrics=metrics, baselines=gaps, capacity=estimates), reading.language
            ),
        )

    return run
