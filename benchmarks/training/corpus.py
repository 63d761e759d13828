"""The labelled requirements that the router learns from."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.domain.base import RouteName
from tools.routing.classifier import QUALITIES, ROUTE_OF
from tools.text.messages import parse_yaml

CREDIT = (
    "Trained on PROMISE NFR (Cleland-Huang, CC BY-SA 3.0) as extended in PROMISE_exp; SecReq (Knauss, Houmb, "
    "Schneider, Islam, Jürjens); Chinese specifications published on GitHub; and model-written examples."
)
PUBLIC_SETS = ("en", "zh", "secreq")
#: The sources of the model-written examples: those picked to teach each class, and whole backlogs.
OWN, BACKLOGS = "own", "backlogs"
#: The backlogs' label for any of the other qualities.
ANY_QUALITY = "quality"


class Example(NamedTuple):
    text: str
    label: str
    source: str
    project: str

    @property
    def route(self) -> RouteName:
        return ROUTE_OF[self.classes[0]]

    @property
    def classes(self) -> tuple[str, ...]:
        """Those it may belong to. Only some sets tell one quality from another, or uptime from speed."""
        if self.label == "performance" and self.source not in ("en", OWN):
            return ("performance", "availability")
        return QUALITIES if self.label == ANY_QUALITY else (self.label,)


def public_examples(data: Path) -> list[Example]:
    return [
        Example(row["text"], _label(row["label"]), source, row["project"])
        for source in PUBLIC_SETS
        for row in map(json.loads, (data / "routing" / f"{source}.jsonl").read_text("utf-8").splitlines())
    ]


def _label(written: str) -> str:
    """SecReq says only whether a line is about security; most of its other lines describe behaviour."""
    return "functional" if written == "not-security" else written.replace("-", "_")


def own_examples() -> list[Example]:
    return [
        Example(text, label, OWN, OWN)
        for path in sorted(Path(__file__).with_name("examples").glob("*.yaml"))
        for label, lines in parse_yaml(path.read_text("utf-8")).items()
        for text in lines.splitlines()
    ]


def backlog_examples() -> list[Example]:
    """The model-written backlogs. A line is `N|ROUTE|TEXT`, then its domain if the file's name is none."""
    return [
        Example(text, label, BACKLOGS, domain[0] if domain else path.stem)
        for path in sorted(Path(__file__).with_name("requirements").glob("*.txt"))
        for _, label, text, *domain in (line.split("|") for line in path.read_text("utf-8").splitlines())
    ]
