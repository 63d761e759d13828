"""An answer in the user's own words, weighed by its figure against the options on offer."""

import math
from collections import defaultdict

from tools.domain.contribution import Contribution, Inquiry
from tools.quantities.parse import Quantity, find_quantities


def own_words_outcome(inquiry: Inquiry, words: str) -> Contribution:
    """It brings the work and the risks of the option nearest in order of magnitude.

    That holds whether more is harder (rows) or less (seconds), and beyond the last option too. Of several
    figures, the one that means most work counts.
    """
    figures = find_quantities(words)
    nearest = [
        min(steps, key=lambda step: abs(step[0] - _magnitude(figure)))[1]
        for unit, steps in _scales(inquiry)
        for figure in figures
        if figure.unit == unit
    ]
    like = max(nearest, key=lambda each: sum(d.weight for d in each.drivers), default=Contribution())
    return inquiry.own_words | Contribution(drivers=like.drivers, risks=like.risks)


def _scales(inquiry: Inquiry) -> list[tuple[str, list[tuple[float, Contribution]]]]:
    """Options that differ in their figure alone, with its unit. Any others are different designs."""
    alike: dict[tuple[str, str], list[tuple[float, Contribution]]] = defaultdict(list)
    for option, outcome in zip(inquiry.question.options, inquiry.outcomes, strict=True):
        for figure in find_quantities(option):
            around = option[: figure.span.start] + option[figure.span.end :]
            alike[figure.unit, around].append((_magnitude(figure), outcome))
    return [(unit, steps) for (unit, _), steps in alike.items() if len(steps) > 1]


def _magnitude(figure: Quantity) -> float:
    return math.log(max(figure.upper or figure.value, 1e-9))
