"""How right the reading is, on the model-written cases of benchmarks/cases/blind. It gives totals alone."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.quality import Row
from tools.domain.evidence import Span
from tools.encoder.model import Encoder
from tools.language.reading import read
from tools.relations.compare import compare

_CASES = Path(__file__).parents[1] / "cases" / "blind"
_LANGUAGES = {"en": "English", "zh": "Chinese"}
_RELATIONS = {"duplicate": "same", "conflict": "opposite"}


def measure(data: Path, encoder: Encoder) -> Iterator[Row]:
    for language, name in _LANGUAGES.items():
        yield from _pairs(_cases("pairs.jsonl", language), name, encoder)
        yield from _parts(_cases("reading.jsonl", language), name)


def _cases(pattern: str, language: str) -> list[dict[str, Any]]:
    lines = [line for path in _CASES.glob(pattern) for line in path.read_text(encoding="utf-8").splitlines()]
    return [case for line in lines if (case := json.loads(line))["language"] == language]


def _pairs(cases: list[dict[str, Any]], language: str, encoder: Encoder) -> Iterator[Row]:
    verdicts = [compare(case["a"], case["b"], encoder) for case in cases]
    found = [_RELATIONS.get(verdict.relation if verdict else "", "different") for verdict in verdicts]
    pairs = [(said, case["relation"]) for said, case in zip(found, cases, strict=True)]
    name = f"{len(cases)} {language} pairs in negation, voice or exception"
    yield f"{name}: relation right", None, mean(said == meant for said, meant in pairs)
    wrong = mean(said not in (meant, "different") for said, meant in pairs)
    yield f"{name}: a false duplicate or conflict", None, wrong


def _parts(cases: list[dict[str, Any]], language: str) -> Iterator[Row]:
    statements = [(read(case["text"], "en").statement, case) for case in cases]
    sure = [(found, case) for found, case in statements if found.is_sure]
    name = f"{len(cases)} {language} requirements"
    yield (
        f"{name}: polarity right",
        None,
        mean(found.is_negated == case["negated"] for found, case in statements),
    )
    yield f"{name}: read for sure", None, len(sure) / len(cases)
    for part in ("actor", "action", "object"):
        named = [(getattr(found, part), case[part]) for found, case in sure if getattr(found, part)]
        yield (
            f"{name}: {part} right, where a sure reading names one",
            None,
            mean(_holds(*each) for each in named),
        )


def _holds(found: Span, head: str | None) -> bool:
    return head is not None and (head.lower() in found.text.lower() or found.text.lower() in head.lower())
