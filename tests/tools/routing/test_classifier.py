import numpy as np
import pytest

from benchmarks.training.corpus import Example, own_examples
from benchmarks.training.fit import train
from tools.routing.classifier import Classifier, shipped_classifier
from tools.routing.router import Router
from tools.text.messages import load_data


def test_the_shipped_weights_know_every_kind_of_cue():
    assert set(load_data("tools.routing", "cues.yaml")) <= set(shipped_classifier().layout.signs)


def test_trained_weights_route_the_same_after_saving_and_hold_no_text(encoder, tmp_path):
    by_label = {}
    for example in own_examples():
        by_label.setdefault(example.label, []).append(example.text)
    examples = [
        Example(text, label, "en", f"project-{number % 3}")
        for label, texts in by_label.items()
        for number, text in enumerate(texts[:6])
    ]
    trained = train(examples, encoder)
    path = tmp_path / "weights.npz"
    trained.save(path, "credit")

    text = "Keys must be encrypted"
    before, after = (Router(encoder, each).route(text, "en") for each in (trained, Classifier.load(path)))
    assert before.primary == after.primary == "security"
    assert after.confidence == pytest.approx(before.confidence, abs=0.01)
    with np.load(path, allow_pickle=False) as stored:
        assert {name for name in stored if stored[name].dtype.kind == "U"} == {"credit", "labels", "signs"}
