"""Train the tagger of Chinese verbs, doers and things: python -m benchmarks.training.tagger [--measure]

The examples in marked/ are model-written and model-labelled: [verb], {doer}, <thing>.
"""

import argparse
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pycrfsuite

from tools.language.chinese import tagger
from tools.language.layout import sentences_of
from tools.language.names import hide_names
from tools.language.stretch import Stretch

_ROLES = {"[": "verb", "{": "doer", "<": "thing"}
_PIECE = re.compile(r"([\[{<])(.+?)[\]}>]|[^\[{<]+")
_SETTINGS = {"c1": 0.25, "c2": 0.3, "max_iterations": 80, "feature.minfreq": 1}


class Example(NamedTuple):
    sentence: Stretch
    labels: list[str]


def examples() -> Iterator[Example]:
    for path in sorted(Path(__file__).with_name("marked").glob("zh_*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            text, labels = "", []
            for piece in _PIECE.finditer(line):
                words, role = piece[2] or piece[0], _ROLES.get(piece[1])
                text += words
                labels += [f"B-{role}", *[f"I-{role}"] * (len(words) - 1)] if role else ["O"] * len(words)
            for sentence in sentences_of(hide_names(text)[0]):
                yield Example(sentence, labels[sentence.start : sentence.end])


def train(sentences: Sequence[Example], folder: Path) -> None:
    trainers = [pycrfsuite.Trainer(params=_SETTINGS, verbose=False) for _ in tagger.MODEL_FILES]
    for sentence, labels in sentences:
        features = tagger.features_of(sentence)
        verbs = [label if label.endswith("verb") else "O" for label in labels]
        trainers[0].append(features, verbs)
        trainers[1].append(tagger.with_verbs(features, verbs, sentence), labels)
    for trainer, name in zip(trainers, tagger.MODEL_FILES, strict=True):
        trainer.train(str(folder / name))


def measure(sentences: Sequence[Example]) -> None:
    """On the first sixth of the sentences, whose domains the rest hardly has."""
    held_out, taggers = sentences[: len(sentences) // 6], []
    with tempfile.TemporaryDirectory() as folder:
        train(sentences[len(held_out) :], Path(folder))
        for name in tagger.MODEL_FILES:
            taggers.append(pycrfsuite.Tagger())
            taggers[-1].open(str(Path(folder, name)))
    counts: Counter[tuple[str, str]] = Counter()
    for sentence, labels in held_out:
        counts.update((label[2:], "marked") for label in labels if label[0] == "B")
        for role, words, _ in tagger.tag(sentence, *taggers):
            start = words.start - sentence.start
            wanted = [f"B-{role}", *[f"I-{role}"] * (words.size - 1)]
            is_whole = labels[start + words.size : start + words.size + 1] != [f"I-{role}"]
            counts[role, "found"] += 1
            counts[role, "right"] += is_whole and labels[start : start + words.size] == wanted
    for name in _ROLES.values():
        right = counts[name, "right"]
        precision, recall = right / counts[name, "found"], right / counts[name, "marked"]
        print(f"{name}: precision {precision:.3f}, recall {recall:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.training.tagger", description=__doc__)
    parser.add_argument(
        "--measure", action="store_true", help="score on held-out sentences, and write nothing"
    )
    if parser.parse_args().measure:
        measure(list(examples()))
    else:
        train(list(examples()), Path(tagger.__file__).parent)
