import pytest

from tools.domain.evidence import Evidence
from tools.domain.items import Related
from tools.language.reading import read
from tools.relations.findings import relation_findings

READING = read("Search must respond within 2 seconds", "en")


def related(relation, status, text="Search is switched off", key="REQ-1", **fields):
    return Related(key=key, text=text, status=status, score=0.8, relation=relation, reason="Why.", **fields)


@pytest.mark.parametrize(
    ("relation", "status", "severity"),
    [
        ("conflict", "implemented", "blocker"),
        ("conflict", "accepted", "blocker"),
        ("conflict", "proposed", "major"),
        ("conflict", "deferred", "major"),
        ("duplicate", "implemented", "major"),
        ("duplicate", "rejected", "minor"),
    ],
)
def test_a_models_bare_verdict_becomes_a_whole_finding(relation, status, severity):
    [finding] = relation_findings(READING, [related(relation, status, origin="model")]).findings
    assert (finding.id, finding.severity, finding.origin) == ("relation.REQ-1", severity, "model")
    assert "REQ-1" in finding.message
    assert "REQ-1" in finding.suggestion
    assert [(evidence.ref, evidence.quote) for evidence in finding.evidence] == [
        ("REQ-1", "Search is switched off")
    ]


@pytest.mark.parametrize(
    ("other", "kind", "severity"),
    [
        ("搜索必须在 5 秒内响应", "stricter_bound", "major"),
        ("Search must respond within 500 ms", "conflict", "blocker"),
        ("Search must take at least 3 seconds", "conflict", "blocker"),
    ],
)
def test_only_a_stricter_bound_is_no_blocker(other, kind, severity):
    [finding] = relation_findings(READING, [related("conflict", "implemented", other)]).findings
    assert (finding.kind, finding.severity) == (kind, severity)


def test_a_stricter_bound_does_not_excuse_another_clash():
    quote = Evidence(source="text", quote="Search", start=0, end=6)
    item = related("conflict", "accepted", "Search must respond within 5 seconds", evidence=[quote])
    assert relation_findings(READING, [item]).findings[0].severity == "blocker"


def test_retired_and_harmless_items_give_no_finding():
    items = [related("conflict", "rejected"), related("similar", "accepted", key="REQ-2")]
    assert relation_findings(READING, items).findings == []


def test_depending_on_what_is_not_built_is_a_risk():
    statuses = ("implemented", "accepted", "proposed", "rejected")
    items = [related("depends_on", status, key=f"REQ-{at}") for at, status in enumerate(statuses)]
    risks = relation_findings(READING, items).risks
    assert [(risk.evidence[0].ref, risk.level) for risk in risks] == [
        ("REQ-1", "low"),
        ("REQ-2", "medium"),
        ("REQ-3", "high"),
    ]


def test_reuse_lowers_the_size_once_and_rework_raises_it():
    items = [
        related("extends", "accepted"),
        related("extends", "implemented", key="REQ-2"),
        related("conflict", "implemented", key="REQ-3"),
    ]
    reuse, rework = relation_findings(READING, items).drivers
    assert reuse.weight < 0 < rework.weight
    assert "REQ-2" in reuse.text


def test_a_doubtful_conflict_never_blocks_or_adds_rework():
    contribution = relation_findings(READING, [related("conflict", "implemented", certain=False)])
    assert [(f.kind, f.severity) for f in contribution.findings] == [("possible_conflict", "major")]
    assert contribution.drivers == []
