"""The pairs of requirements that the relation forests learn from."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from tools.encoder.model import Encoder
from tools.text.messages import parse_yaml

CREDIT = (
    "Fitted on the even groups of the CDN pairs (Malik et al., "
    "arXiv 2301.03709); on neighbours in Dalpiaz's user-story backlogs (2018), PROMISE NFR (Cleland-Huang, "
    "CC BY-SA 3.0), public Chinese specifications and DuraCloud's issue titles (Choetkiertikul et al., "
    "2018), taken as different requirements; and on model-written examples."
)

_CANDIDATES = 20
_NEAR = 0.5


class Pair(NamedTuple):
    source: Literal["pairs", "own", "neighbours"]
    #: The group, family or project, which a fold must hold whole.
    group: str
    a: str
    b: str
    label: str
    neighbours: Sequence[str]


def labelled_pairs(data: Path, encoder: Encoder) -> list[Pair]:
    chance = random.Random(0)
    pairs = [*_public_pairs(data, chance), *_own_pairs(encoder, chance)]
    for name, texts in ordinary_backlogs(data).items():
        pairs += _near_pairs(name, texts, encoder)
    return pairs


def ordinary_backlogs(data: Path) -> dict[str, list[str]]:
    """They have no labels. Nearly all their neighbours are different requirements."""
    backlogs: dict[str, list[str]] = defaultdict(list)
    stories = sorted((data / "stories").glob("*.txt"))
    # The second half is left for measuring.
    for path in stories[: len(stories) // 2]:
        backlogs[path.stem] = path.read_text(encoding="utf-8", errors="ignore").splitlines()
    for row in [*json_lines(data / "routing" / "en.jsonl"), *json_lines(data / "routing" / "zh.jsonl")]:
        backlogs[str(row["project"])].append(row["text"])
    backlogs["duracloud"] = [row["text"] for row in json_lines(data / "points" / "duracloud.jsonl")]
    return {name: list(dict.fromkeys(filter(None, map(str.strip, rows)))) for name, rows in backlogs.items()}


def json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _public_pairs(data: Path, chance: random.Random) -> Iterator[Pair]:
    """The odd groups are left for measuring. One sentence from each other group stands for the backlog."""
    rows = [row for row in json_lines(data / "pairs" / "cdn.jsonl") if not any(g % 2 for g in row["groups"])]
    wordings: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        wordings[row["groups"][0]].append(row["a"])
    for row in rows:
        backlog = [chance.choice(texts) for group, texts in wordings.items() if group not in row["groups"]]
        label = "neither" if row["label"] == "neutral" else row["label"]
        yield Pair("pairs", f"pairs {row['groups'][0]}", row["a"], row["b"], label, backlog)


def _own_pairs(encoder: Encoder, chance: random.Random) -> Iterator[Pair]:
    """The backlog is the nearest lines of other families, and some of the family's own look-alikes."""
    families = parse_yaml(Path(__file__).with_name("relation_examples.yaml").read_text(encoding="utf-8"))
    for number, family in enumerate(families):
        same, twins = family["same"], family["other"]
        pool = [text for other in families if other is not family for text in other["other"]]
        scores = encoder.encode(pool) @ encoder.encode(same)[0]
        nearest = [pool[at] for at in np.argsort(-scores)[: _CANDIDATES - len(twins)]]
        labelled = {
            "duplicate": list(combinations(same, 2)),
            "conflict": list(product(same, family.get("differs", []))),
            "neither": list(product(same, twins)),
        }
        for label, pairs in labelled.items():
            for a, b in pairs:
                siblings = [twin for twin in twins if twin != b and chance.random() < 0.5]
                yield Pair("own", f"own {number}", a, b, label, nearest + siblings)


def _near_pairs(name: str, texts: Sequence[str], encoder: Encoder) -> Iterator[Pair]:
    vectors = encoder.encode(texts)
    for own, scores in enumerate(vectors @ vectors.T):
        nearest = [at for at in np.argsort(-scores) if at != own][:_CANDIDATES]
        for other in nearest:
            a, b, rest = texts[own], texts[other], [texts[at] for at in nearest if at != other]
            if other < own and scores[other] >= _NEAR:
                yield Pair("neighbours", name, a, b, "neither", rest)
