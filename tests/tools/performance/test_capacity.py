import math

import pytest

from tools.domain.backlog import Baseline
from tools.performance.traffic import erlang_c, workers_needed


@pytest.mark.parametrize(
    ("workers", "load", "waiting"),
    [(1, 0.8, 0.8), (2, 1, 1 / 3), (3, 2, 4 / 9), (11, 10, 0.6821), (14, 10, 0.1741), (5, 5, 1)],
)
def test_erlang_c_gives_the_textbook_values(workers, load, waiting):
    assert erlang_c(workers, load) == pytest.approx(waiting, abs=5e-5)


def test_erlang_c_agrees_with_the_closed_form():
    workers, load = 40, 33.5
    queued = load**workers / math.factorial(workers) * workers / (workers - load)
    served = sum(load**count / math.factorial(count) for count in range(workers))
    assert erlang_c(workers, load) == pytest.approx(queued / (served + queued))


def test_waiting_sizes_a_small_pool_and_utilisation_a_large_one():
    assert workers_needed(10, most_waiting=0.2, most_busy=0.9) == 14
    assert workers_needed(1e6, most_waiting=0.01, most_busy=0.5) == 2_000_000


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("月度可用性不低于 99.9%", "downtime", 43.2 * 60),
        ("Availability is 99.99% per year", "downtime", 52.56 * 60),
        ("The API serves 2,000 requests per second in 50 ms on average", "in_progress", 100),
        ("It handles 200 concurrent requests with an average response time of 50 ms", "peak_rate", 4000),
        ("Pages load in 2 s at p95 for 600 concurrent users, with a think time of 28 s", "peak_rate", 20),
        ("日均 864 万单，峰值为平均的 5 倍", "peak_rate", 500),
        ("每天新增 500 万条日志，每条约 2KB，保留 180 天", "storage", 1.8e12),
        ("Ingest 50 GB per day and keep it for 30 days", "storage", 1.5e12),
        ("日均 200 万单，错误率不超过 0.1%", "daily_failures", 2000),
        ("导出 9 万行数据应在 30 秒内完成", "pace", 3000),
    ],
)
def test_estimates(analyse, text, name, value):
    assert analyse(text).estimates[name].value == pytest.approx(value)


def test_instances_show_their_working(analyse):
    today = Baseline(subject="search", kind="latency", value=0.45, unit="s", percentile=95)
    result = analyse("Search must answer within 200 ms at p95 with 5,000 concurrent users", [today])
    rate, instances = result.estimates["peak_rate"], result.estimates["instances"]
    assert rate.formula.endswith("= 5,000 ÷ (0.2 s + 10 s) = 490/s")
    # 490.2/s × 0.45 s ÷ 2.996 = 73.6 busy; at 70% that is 106 workers, or 4 instances and a spare.
    assert instances.value == 5
    assert [figure.value for figure in instances.inputs if figure.source == "baseline"] == [0.45]
    assert [figure.value for figure in instances.inputs if figure.source == "assumed"] == [0.7, 0.01, 32, 1]
    assert "32 requests at once" in instances.assumptions[0]


def test_a_load_that_one_instance_bears_gets_no_count(analyse):
    assert set(analyse("Search answers within 1 s at p95 for 50 concurrent users").estimates) == {
        "peak_rate",
        "in_progress",
    }


@pytest.mark.parametrize("text", ["Search should be fast", "搜索需在 1 秒内返回", "系统应保证高可用"])
def test_no_estimate_rests_on_an_assumed_load_or_target(analyse, text):
    assert analyse(text).estimates == {}
