"""Fit the forests that tell versions from twins, and drift from paraphrase.

python -m benchmarks.training.relations DATA
"""

import argparse
import json
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.tree import DecisionTreeRegressor

from benchmarks.training.relation_pairs import CREDIT, Pair, labelled_pairs
from tools.encoder.install import load_encoder
from tools.encoder.model import Encoder
from tools.relations import likeness
from tools.relations.compare import aligned
from tools.relations.features import features
from tools.relations.likeness import Tree

#: A pair, and its features as seen among its neighbours or alone.
Row = tuple[Pair, dict[str, float]]

_RATE = 0.1
_FEW = 6
# The public pairs are thousands of rewordings of a few sentences, and would drown the rest.
_WEIGHTS = {"pairs": 0.6, "own": 3.0, "neighbours": 1.0}
# A young backlog offers few pairs to be wrong about, so a look-alike is less likely there.
_YOUNG_NEIGHBOURS = 0.5


def rows_of(pairs: Sequence[Pair], encoder: Encoder) -> list[Row]:
    """Each pair is seen in a whole backlog, in a young one, and alone."""
    chance = random.Random(0)
    rows = []
    for pair in pairs:
        few = chance.sample(pair.neighbours, min(len(pair.neighbours), chance.randint(1, _FEW)))
        for neighbours in (pair.neighbours, few, ()):
            values = features(aligned(pair.a, pair.b, encoder, neighbours=neighbours))
            # Nobody labelled the neighbours, and those with no word of their own are real duplicates.
            if pair.source != "neighbours" or values["most_residue"]:
                rows.append((pair, values))
    return rows


def fit(rows: Sequence[Row]) -> dict[str, list[Tree]]:
    versions = [
        (pair, values)
        for pair, values in rows
        if pair.label in ("conflict", "duplicate") and not values["neighbours_seen"]
    ]
    return {
        "likeness": _forest(
            rows, [pair.label != "neither" for pair, _ in rows], list(map(_weight, rows)), depth=4, trees=160
        ),
        "drift": _forest(
            versions,
            [pair.label == "conflict" for pair, _ in versions],
            [2.0 if pair.source == "own" else 1.0 for pair, _ in versions],
            depth=1,
            trees=250,
        ),
    }


def _weight(row: Row) -> float:
    pair, values = row
    is_young = pair.source == "neighbours" and values["neighbours_seen"] < 0.5
    return _YOUNG_NEIGHBOURS if is_young else _WEIGHTS[pair.source]


def _forest(
    rows: Sequence[Row], labels: Sequence[bool], weights: Sequence[float], *, depth: int, trees: int
) -> list[Tree]:
    names = list(rows[0][1])
    model = GradientBoostingClassifier(
        init="zero",
        learning_rate=_RATE,
        n_estimators=trees,
        max_depth=depth,
        max_features=0.2,
        min_samples_leaf=30,
        random_state=0,
    )
    model.fit(np.array([list(values.values()) for _, values in rows], dtype=float), labels, weights)
    return [_nested(tree, names) for [tree] in model.estimators_]


def _nested(fitted: DecisionTreeRegressor, names: Sequence[str], node: int = 0) -> Tree:
    tree = fitted.tree_
    if tree.children_left[node] < 0:
        return round(_RATE * float(tree.value[node, 0, 0]), 4)
    below, above = (_nested(fitted, names, side[node]) for side in (tree.children_left, tree.children_right))
    return names[tree.feature[node]], round(float(tree.threshold[node]), 4), below, above


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.training.relations", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public sets")
    encoder = load_encoder()
    pairs = labelled_pairs(parser.parse_args().data, encoder)
    stored = {"credit": CREDIT, "forests": fit(rows_of(pairs, encoder))}
    path = Path(likeness.__file__).with_name(likeness.WEIGHTS_FILE)
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{len(pairs):,} pairs: {path} ({path.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
