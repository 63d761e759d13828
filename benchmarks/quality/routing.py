"""The router on projects that it was not trained on, through the code that the product runs."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold

from benchmarks.quality import Row
from benchmarks.training.corpus import PUBLIC_SETS, Example, backlog_examples, own_examples, public_examples
from benchmarks.training.fit import train
from tools.domain.reading import Route
from tools.encoder.model import Encoder
from tools.routing.classifier import LABELS, QUALITIES, ROUTES
from tools.routing.router import Router
from tools.text.normalise import language_of

_FOLDS = 6
_BINS = 10
_BLIND = Path(__file__).parents[1] / "cases" / "blind" / "routing.jsonl"

_Score = Callable[[Sequence[Example], Sequence[Route]], float]


def measure(data: Path, encoder: Encoder) -> list[Row]:
    examples, baseline, ours = held_out(public_examples(data), encoder)

    def row(name: str, score: _Score, sources: set[str], labels: Sequence[str]) -> Row:
        kept = [i for i, each in enumerate(examples) if each.source in sources and each.label in labels]
        truth = [examples[i] for i in kept]
        return name, score(truth, [baseline[i] for i in kept]), score(truth, [ours[i] for i in kept])

    named = [(each, route) for each, route in zip(examples, ours, strict=True) if each.source == "en"]
    right = sum(route.quality == each.label for each, route in named)
    return [
        row("Routing macro-F1, English", _macro_f1, {"en"}, ROUTES),
        row("Routing macro-F1, Chinese", _macro_f1, {"zh"}, ROUTES),
        row("Security F1 on SecReq, primary or secondary route", _security_f1, {"secreq"}, ROUTES),
        row("Routing macro-F1, English with the other qualities", _macro_f1, {"en"}, LABELS),
        row("Routing calibration error (lower is better)", _calibration_error, {"en", "zh"}, LABELS),
        ("Quality named, precision", None, right / sum(route.quality is not None for _, route in named)),
        ("Quality named, recall", None, right / sum(each.label in QUALITIES for each, _ in named)),
        *blind_rows(Router(encoder)),
    ]


def blind_rows(router: Router) -> list[Row]:
    """With the shipped weights. Only totals leave this function: a line that was read is no longer blind."""
    cases = [json.loads(line) for line in _BLIND.read_text("utf-8").splitlines()]
    rows: list[Row] = []
    for language, name in (("en", "English"), ("zh", "Chinese")):
        truth = [
            Example(c["text"], c["label"], "blind", c["domain"]) for c in cases if c["language"] == language
        ]
        routes = [router.route(each.text, language_of(each.text)) for each in truth]
        rows.append(
            (f"Routing macro-F1 on blind model-labelled lines, {name}", None, _macro_f1(truth, routes))
        )
    return rows


def held_out(public: Sequence[Example], encoder: Encoder) -> tuple[list[Example], list[Route], list[Route]]:
    """Every example, with the baseline's route and ours from models that never saw its project."""
    examples: list[Example] = []
    baseline: list[Route] = []
    ours: list[Route] = []
    own = own_examples() + backlog_examples()
    for projects in _folds(public):
        seen = [example for example in public if example.project not in projects]
        unseen = [example for example in public if example.project in projects]
        router = Router(encoder, train(seen + own, encoder))
        examples += unseen
        baseline += _baseline(seen, unseen, encoder)
        ours += [router.route(example.text, language_of(example.text)) for example in unseen]
    return examples, baseline, ours


def _folds(public: Sequence[Example]) -> list[set[str]]:
    """Each set's projects are spread over the folds, so no fold takes a whole set away."""
    folds: list[set[str]] = [set() for _ in range(_FOLDS)]
    for source in PUBLIC_SETS:
        projects = [example.project for example in public if example.source == source]
        splits = GroupKFold(min(_FOLDS, len(set(projects)))).split(projects, groups=projects)
        for fold, (_, unseen) in zip(folds, splits, strict=False):
            fold.update(projects[i] for i in unseen)
    return folds


def _baseline(seen: Sequence[Example], unseen: Sequence[Example], encoder: Encoder) -> Iterator[Route]:
    """Logistic regression on character n-grams and the encoder, from the public data alone."""
    texts = [example.text for example in [*seen, *unseen]]
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(1, 4), sublinear_tf=True).fit(texts[: len(seen)])
    inputs = hstack([grams.transform(texts), encoder.encode(texts)]).tocsr()
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=500)
    model.fit(inputs[: len(seen)], [ROUTES.index(example.route) for example in seen])
    for chances in model.predict_proba(inputs[len(seen) :]):
        yield Route(primary=ROUTES[chances.argmax()], confidence=chances.max(), reason="")


def _macro_f1(truth: Sequence[Example], routes: Sequence[Route]) -> float:
    return float(f1_score([each.route for each in truth], [each.primary for each in routes], average="macro"))


def _security_f1(truth: Sequence[Example], routes: Sequence[Route]) -> float:
    raised = ["security" in (route.primary, *route.also) for route in routes]
    return float(f1_score([example.route == "security" for example in truth], raised))


def _calibration_error(truth: Sequence[Example], routes: Sequence[Route]) -> float:
    """The mean distance between confidence and accuracy, over bins of confidence weighted by their size."""
    confidence = np.array([route.confidence for route in routes])
    right = np.array([example.route == route.primary for example, route in zip(truth, routes, strict=True)])
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, weights=confidence - right)).sum() / len(routes))
