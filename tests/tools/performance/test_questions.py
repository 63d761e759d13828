import pytest

from tools.domain.backlog import Baseline
from tools.domain.evidence import Span
from tools.domain.items import Finding
from tools.language.reading import read
from tools.performance.questions import performance_inquiries

OPEN = {
    "Search should be fast": {"latency", "percentile", "concurrency"},
    "搜索需在 1 秒内返回": {"percentile", "concurrency"},
    "用户希望能够快速导出报表": {"latency", "volume"},
    "系统要支持高并发": {"latency", "percentile", "concurrency"},
    "系统需支持日均 200 万单": {"peak"},
    "The service must be highly available": {"availability", "window"},
    "可用性不低于 99.9%": {"window"},
    "APP 冷启动时间不超过 1.5 秒": {"percentile"},
    "The checkout page must load quickly under heavy load": {"latency", "percentile", "concurrency"},
    "Replication lag must not exceed 2 seconds": {"percentile"},
    "接口错误率要低": {"error_rate"},
    "The export of invoices must finish within 2 minutes": {"volume"},
}


@pytest.mark.parametrize(("text", "topics"), OPEN.items())
def test_asks_what_is_open_and_not_again_of_the_rewrite(analyse, text, topics):
    result = analyse(text)
    assert set(result.asked) == topics
    assert any(metric.assumed for metric in result.metrics)
    assert analyse(result.rewrite).asked == {}


@pytest.mark.parametrize(
    "text",
    [
        "Search must answer within 200 ms at p95 with 5,000 concurrent users",
        "下单接口在 3000 TPS 下，99% 的请求在 300ms 内返回",
        "导出 10 万行数据应在 30 秒内完成",
        "月度可用性不低于 99.9%",
        "As a buyer I want saved addresses so that I can check out quickly",
    ],
)
def test_asks_nothing_of_a_complete_target(analyse, text):
    assert analyse(text).asked == {}


def test_answers_in_own_words_become_metrics_and_the_rewrite(analyse):
    result = analyse("系统要支持高并发，页面加载要快", latency="P99 两秒以内", concurrency="3000 QPS")
    assert {(m.kind, m.value, m.percentile, m.assumed) for m in result.metrics} == {
        ("latency", 2, 99, False),
        ("throughput", 3000, None, False),
    }
    assert {metric.evidence[0].source for metric in result.metrics} == {"answer"}
    assert result.rewrite == "系统要支持 3000 QPS，页面加载耗时不超过两秒（P99）"


def test_bare_numbers_are_read_as_what_was_asked(analyse):
    result = analyse("Search should be fast", latency="300", concurrency="500", percentile="99")
    assert result.rewrite.splitlines() == [
        "Search should respond within 300 ms",
        "- Peak load: 500 concurrent users",
        "- Response time is measured at p99",
    ]
    assert {metric.kind: metric.assumed for metric in result.metrics} == {
        "latency": True,
        "concurrency": False,
    }


def test_an_assumed_percentile_leaves_the_users_figure_theirs(analyse):
    result = analyse("Search should be fast", latency="2 seconds", concurrency="800 users")
    assert {figure.name: figure.source for figure in result.estimates["peak_rate"].inputs} == {
        "Concurrent users": "answer",
        "Response time": "answer",
        "Think time": "assumed",
    }


def test_options_are_scaled_to_what_is_known(analyse):
    today = [Baseline(subject="search", kind="latency", value=4, unit="s")]
    assert analyse("Search should be fast", today).asked["latency"].options == ["4 s", "2 s", "800 ms"]
    assert analyse("系统需支持日活 100 万").asked["concurrency"].recommended == "5 万个并发用户"
    assert analyse("查询响应时间不超过 200").asked["latency"].options == ["200 毫秒", "200 秒"]


def test_names_only_the_findings_that_it_settles():
    text = "Search should be fast and the layout friendly"

    def vague(word):
        span = Span.of(text, text.index(word), text.index(word) + len(word))
        texts = {"message": word, "suggestion": word}
        return Finding(
            id=word,
            kind="vague_term",
            category="wording",
            severity="major",
            evidence=[span.as_evidence()],
            **texts,
        )

    inquiries = performance_inquiries(read(text, "en"), [], [], [vague("fast"), vague("friendly")])
    assert [(each.id, each.settles) for each in inquiries if each.settles] == [
        ("performance.latency", ["fast"])
    ]


def test_a_load_in_the_answer_about_speed_is_not_assumed_again(analyse):
    result = analyse("Search should be fast", latency="half a second for 2k users")
    assert [(m.value, m.assumed) for m in result.metrics if m.kind == "concurrency"] == [(2000, False)]
