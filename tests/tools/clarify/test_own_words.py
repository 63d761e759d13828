import pytest

from tools.clarify.answers import settle
from tools.clarify.specs import QuestionSpec
from tools.language.reading import read


def both(text):
    return {"en": text, "zh": text}


def settled(options, answer):
    """`options` go from their text to the days that each adds. The heaviest has a risk too."""
    risk = {"category": "technical", "likelihood": "low", "impact": "low"}
    risk |= {"description": both("Strain"), "mitigation": both("Try it")}
    spec = QuestionSpec(
        id="q",
        weight=8,
        **{name: both(name) for name in ("topic", "question", "why")},
        options=[
            {
                "text": both(text),
                "recommended": place == 0,
                "driver": {"text": both(text), "weight": days} if days else None,
                "risk": risk if days == max(options.values()) else None,
            }
            for place, (text, days) in enumerate(options.items())
        ],
    )
    return settle(spec.inquiry("q", read("Users can import data", "en"), {}), answer, "en")[1]


ROWS = {"up to 1,000 rows": 0, "up to 10,000 rows": 1, "up to 100,000 rows": 3}
DELAY = {"1 minute": 0, "5 seconds": 1, "1 second": 3}
FILES = {"不超过 20 MB": 0, "不超过 200 MB": 1, "不超过 5 GB": 3}
DESIGNS = {"a reminder after 2 days": 0, "it escalates after 3 days": 3}


@pytest.mark.parametrize(
    ("options", "answer", "days"),
    [
        (ROWS, "100000 rows", 3),
        (ROWS, "500,000 rows", 4),
        (ROWS, "10 million rows", 6),
        (ROWS, "八万条", 3),
        (ROWS, "两百万行", 5),
        (ROWS, "最多 50 万行", 4),
        (ROWS, "90000", 3),
        (ROWS, "12,000 rows", 1),
        (ROWS, "200 rows", 0),
        (ROWS, "usually 800 rows, at most 300,000 rows", 3.7),
        (ROWS, "5,000 to 400,000 rows", 3.9),
        (ROWS, "files of 500,000 MB", 0),
        (DELAY, "200 ms", 4),
        (DELAY, "0 seconds", 7.5),
        (DELAY, "2 hours", 0),
        (FILES, "1 TB", 6.5),
        (FILES, "0.2 GB", 1),
        (DESIGNS, "it is cancelled after 3 days", 0),
    ],
)
def test_a_typed_figure_brings_the_work_and_risks_of_the_option_nearest_to_it(options, answer, days):
    outcome = settled(options, answer)
    assert sum(driver.weight for driver in outcome.drivers) == pytest.approx(days, abs=0.06)
    assert [risk.evidence[0].quote for risk in outcome.risks] == ([answer] if days >= 3 else [])
    assert outcome.clauses[0].text == f"topic: {answer}"
