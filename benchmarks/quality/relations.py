"""How well `relate` finds clashes in whole backlogs, and names the relation of a pair."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.tree import DecisionTreeClassifier

from benchmarks.training.relation_pairs import json_lines, ordinary_backlogs
from tools.domain.backlog import Candidate, Requirement, Status
from tools.encoder.install import load_encoder
from tools.encoder.model import Encoder
from tools.language.reading import read
from tools.relations.judge import relate
from tools.text.normalise import language_of
from tools.text.words import content_terms

_CANDIDATES = 20
_CLASHES = ("conflict", "duplicate")
_CASES = Path(__file__).parents[1] / "cases"
_THRESHOLDS = np.arange(0.05, 1, 0.025)


class _Backlog(NamedTuple):
    requirements: list[Requirement]
    clashes: set[frozenset[str]]


class _Pair(NamedTuple):
    new: str
    old: str
    label: str
    #: Other items of the backlog that `old` stands in.
    backlog: Sequence[str] = ()


def measure(data: Path, encoder: Encoder) -> list[tuple[str, float | None, float]]:
    """Rows of the measure's name, a TF-IDF baseline and our figure."""
    backlogs = [_backlog(path) for path in sorted((data / "backlogs").glob("*.json"))]
    flagged = [_flagged(backlog, encoder) for backlog in backlogs]
    tuning, tested = _public_pairs(data, 0), _public_pairs(data, 1)
    alone = [pair._replace(backlog=()) for pair in tested]
    chinese = _chinese_pairs("tuning"), _chinese_pairs("held_out")
    versions = _own_pairs(_cases("relations_versions.yaml"))
    everyday = _own_pairs(_cases("relations_everyday.yaml"))
    alarms = "Pairs flagged per 100 lines of ordinary backlogs"
    pairs = "Conflict / duplicate / neither on pairs, macro-F1"
    return [
        (
            "Clashing pairs in a whole backlog, F1 (in-sample)",
            _backlog_baseline(backlogs),
            _clash_f1(backlogs, flagged),
        ),
        (f"{pairs}, among {_CANDIDATES} candidates", *_pair_scores(tuning, tested, encoder, "proposed")),
        (f"{pairs}, the pair alone", *_pair_scores(tuning, alone, encoder, "proposed")),
        ("Relations in Chinese (model-labelled), macro-F1", *_pair_scores(*chinese, encoder, "implemented")),
        (
            "Changed detail / paraphrase / look-alike (model-labelled), macro-F1",
            *_pair_scores(tuning, versions, encoder, "proposed"),
        ),
        (
            "Pairs written apart (model-labelled), macro-F1",
            *_pair_scores(tuning, everyday, encoder, "proposed"),
        ),
        ("Their conflicts that are listed at all, if only as similar", None, _listed(everyday, encoder)),
        (f"{alarms} (in-sample; lower is better)", None, _alarms(ordinary_backlogs(data), encoder)),
        (f"{alarms} (not trained on; lower is better)", None, _alarms(_untrained_backlogs(data), encoder)),
    ]


def _backlog(path: Path) -> _Backlog:
    stored = json.loads(path.read_text(encoding="utf-8"))
    requirements = [Requirement(key=row["key"], text=row["text"]) for row in stored["requirements"]]
    return _Backlog(requirements, set(map(frozenset, stored["clashes"])))


def _flagged(backlog: _Backlog, encoder: Encoder) -> set[frozenset[str]]:
    """Each requirement is checked against its nearest others. A pair counts if either side flags it."""
    items = backlog.requirements
    vectors = encoder.encode([item.text for item in items])
    flagged: set[frozenset[str]] = set()
    for item, scores in zip(items, vectors @ vectors.T, strict=True):
        nearest = [at for at in np.argsort(-scores) if items[at] is not item][:_CANDIDATES]
        candidates = [Candidate(requirement=items[at], score=float(scores[at])) for at in nearest]
        related = relate(read(item.text, language_of(item.text)), candidates, encoder)
        flagged |= {frozenset((item.key, other.key)) for other in related if other.relation in _CLASHES}
    return flagged


def _alarms(backlogs: Mapping[str, Sequence[str]], encoder: Encoder) -> float:
    """Nobody labelled these, so the count takes in their real duplicates too."""
    flagged = 0
    for texts in backlogs.values():
        items = [Requirement(key=f"R-{at}", text=text) for at, text in enumerate(texts)]
        flagged += len(_flagged(_Backlog(items, set()), encoder))
    return 100 * flagged / sum(map(len, backlogs.values()))


def _untrained_backlogs(data: Path) -> dict[str, list[str]]:
    backlogs = {"titles": [row["text"] for row in json_lines(data / "points" / "jirasoftware.jsonl")]}
    for row in json_lines(data / "routing" / "secreq.jsonl"):
        backlogs.setdefault(row["project"], []).append(row["text"])
    return {name: list(dict.fromkeys(texts)) for name, texts in backlogs.items()}


def _clash_f1(backlogs: Sequence[_Backlog], flagged: Sequence[set[frozenset[str]]]) -> float:
    hits = sum(len(backlog.clashes & found) for backlog, found in zip(backlogs, flagged, strict=True))
    return 2 * hits / (sum(len(backlog.clashes) for backlog in backlogs) + sum(map(len, flagged)))


def _backlog_baseline(backlogs: Sequence[_Backlog]) -> float:
    """Each backlog is cut at the threshold that is best for the others."""
    cuts = [_above_each_threshold(backlog) for backlog in backlogs]
    flagged = []
    for tested, own in enumerate(cuts):
        others = [at for at in range(len(backlogs)) if at != tested]
        scores = [
            _clash_f1([backlogs[at] for at in others], [cuts[at][step] for at in others])
            for step in range(len(_THRESHOLDS))
        ]
        flagged.append(own[int(np.argmax(scores))])
    return _clash_f1(backlogs, flagged)


def _above_each_threshold(backlog: _Backlog) -> list[set[frozenset[str]]]:
    keys = [item.key for item in backlog.requirements]
    vectors = TfidfVectorizer().fit_transform([item.text for item in backlog.requirements])
    scores = np.triu((vectors @ vectors.T).toarray(), 1)
    return [{frozenset((keys[a], keys[b])) for a, b in np.argwhere(scores >= cut)} for cut in _THRESHOLDS]


def _public_pairs(data: Path, parity: int) -> list[_Pair]:
    """The even groups are for tuning and the odd ones for testing.

    A group is one requirement in many wordings, so one sentence from each other group makes a backlog.
    """
    rows = json_lines(data / "pairs" / "cdn.jsonl")
    first = {row["groups"][0]: row["a"] for row in reversed(rows)}
    return [
        _Pair(
            row["a"],
            row["b"],
            row["label"] if row["label"] in _CLASHES else "neither",
            [text for group, text in first.items() if group not in row["groups"]],
        )
        for row in rows
        if row["groups"][0] % 2 == parity
    ]


def _chinese_pairs(part: str) -> list[_Pair]:
    return _own_pairs(_cases("relations_zh.yaml")[part])


def _cases(name: str) -> Any:
    return yaml.safe_load((_CASES / name).read_text(encoding="utf-8"))


def _own_pairs(cases: Mapping[str, list[list[str]]]) -> list[_Pair]:
    return [
        _Pair(new, old, "neither" if label in ("similar", "none") else label)
        for label, pairs in cases.items()
        for old, new in pairs
    ]


def _pair_scores(
    tuning: Sequence[_Pair], tested: Sequence[_Pair], encoder: Encoder, status: Status
) -> tuple[float, float]:
    labels = [pair.label for pair in tested]
    encoder.encode([text for pair in tested for text in (pair.new, pair.old)])
    ours = [_relation(pair, encoder, status) for pair in tested]
    ours = [relation if relation in labels else "neither" for relation in ours]
    baseline = _pair_baseline(tuning, tested)
    return float(f1_score(labels, baseline, average="macro")), float(f1_score(labels, ours, average="macro"))


def _listed(pairs: Sequence[_Pair], encoder: Encoder) -> float:
    found = [_relation(pair, encoder, "proposed") for pair in pairs if pair.label == "conflict"]
    return sum(relation != "neither" for relation in found) / len(found)


def _relation(pair: _Pair, encoder: Encoder, status: Status) -> str:
    texts = [pair.old, *pair.backlog]
    scores = encoder.encode(texts) @ encoder.encode([pair.new])[0]
    candidates = [
        Candidate(
            requirement=Requirement(key=f"R-{at}", text=texts[at], status=status), score=float(scores[at])
        )
        for at in np.argsort(-scores)[:_CANDIDATES]
    ]
    related = relate(read(pair.new, language_of(pair.new)), candidates, encoder)
    return next((other.relation for other in related if other.key == "R-0"), "neither")


def _pair_baseline(tuning: Sequence[_Pair], tested: Sequence[_Pair]) -> list[str]:
    """A small decision tree on TF-IDF similarity alone."""
    tree = DecisionTreeClassifier(max_leaf_nodes=6, class_weight="balanced", random_state=0)
    tree.fit(_similarities(tuning), [pair.label for pair in tuning])
    return list(tree.predict(_similarities(tested)))


def _similarities(pairs: Sequence[_Pair]) -> list[list[float]]:
    vectorizer = TfidfVectorizer(analyzer=content_terms).fit({text for pair in pairs for text in pair[:2]})
    new, old = (vectorizer.transform([pair[side] for pair in pairs]) for side in (0, 1))
    return [[float(score)] for score in np.asarray(new.multiply(old).sum(axis=1)).ravel()]


if __name__ == "__main__":
    for name, simple, figure in measure(Path(sys.argv[1]), load_encoder()):
        print(f"{name}: {figure:.3f} (baseline {simple:.3f})")
