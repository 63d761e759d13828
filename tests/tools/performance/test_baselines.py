from datetime import date

import pytest

from tools.domain.backlog import Baseline
from tools.performance.baselines import baselines_for

TARGET = "Search must answer within 200 ms at p95 with 5,000 concurrent users"


def latency(subject="search", value=0.45, percentile=95, **more):
    return Baseline(subject=subject, kind="latency", value=value, unit="s", percentile=percentile, **more)


@pytest.mark.parametrize(
    ("subject", "stored"),
    [
        ("Search", "Search API"),
        ("Search", "搜索"),
        ("商品检索接口", "product search"),
        ("product search", "search"),
        ("search", "GET /api/search"),
        ("log into the website", "登录"),
        ("订单导出", "export_orders"),
        ("首页加载", "home page"),
        ("天气接口", "weather API"),
        ("the system", "整体"),
    ],
)
def test_matches_one_subject_in_other_words(encoder, subject, stored):
    assert baselines_for(subject, [latency(stored)], encoder) == [latency(stored)]


@pytest.mark.parametrize(
    ("subject", "stored"),
    [
        ("Search", "checkout"),
        ("导入", "导出"),
        ("登录", "注册"),
        ("订单导出", "订单查询"),
        ("order search", "product search"),
        ("search", "search suggestions"),
        ("search", "system"),
        ("the system", "search"),
        ("天气接口", "payroll API"),
    ],
)
def test_never_borrows_another_subjects_baseline(encoder, subject, stored):
    assert baselines_for(subject, [latency(stored)], encoder) == []


def test_the_exact_subject_wins_and_a_tie_matches_nothing():
    narrower = [latency("order search"), latency("product search")]
    assert baselines_for("search", narrower) == []
    assert baselines_for("search", [*narrower, latency("search")]) == [latency("search")]


@pytest.mark.parametrize(
    ("value", "percentile", "status", "gap", "says"),
    [
        (0.45, 95, "gap", 0.25, "250 ms over the target"),
        (0.15, 95, "met", None, "meets the target"),
        (0.45, 50, "gap", 0.25, "at least this wide"),
        (0.15, 50, "unmeasured", None, "does not show"),
        (0.45, 99, "gap", 0.25, "smaller or none"),
        (0.15, 99, "met", None, "meets the target"),
        (0.15, None, "met", None, "names no percentile"),
    ],
)
def test_minds_the_percentile(analyse, value, percentile, status, gap, says):
    found = analyse(TARGET, [latency(value=value, percentile=percentile)]).gaps[0]
    assert (found.status, found.gap) == (status, gap)
    assert says in found.note


def test_takes_the_latest_measurement_at_the_targets_percentile(analyse):
    old, new = latency(measured_at=date(2026, 1, 1)), latency(value=0.3, measured_at=date(2026, 6, 1))
    assert analyse(TARGET, [latency(percentile=99), old, new]).gaps[0].baseline == new


def test_without_a_baseline_it_says_what_to_measure(analyse):
    found = analyse(TARGET, [latency("checkout")]).gaps[0]
    assert (found.status, found.baseline, found.gap) == ("unmeasured", None, None)
    assert "p95 response time of “Search”" in found.note


def test_a_load_to_bear_is_short_when_less_was_measured(analyse):
    today = Baseline(subject="system", kind="concurrency", value=400, unit="count")
    found = analyse("The system supports up to 1,000 concurrent users", [today]).gaps[0]
    assert (found.status, found.gap) == ("gap", 600)
