import pytest

from tools.language.reading import read
from tools.performance.metrics import find_metrics
from tools.text.normalise import language_of


def metrics_of(text, language=None):
    return find_metrics(read(text, language or language_of(text)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Search must answer within 200 ms at p95 with 5,000 concurrent users",
            [("Search", "latency", "<=", 0.2, 95), ("Search", "concurrency", ">=", 5000, None)],
        ),
        (
            "订单查询接口 TP99 < 300 毫秒，错误率低于 0.1%",
            [("订单查询接口", "latency", "<", 0.3, 99), ("订单查询接口", "error_rate", "<", 0.001, None)],
        ),
        (
            "95% of requests to the pricing API must complete in <2s and 99% in 5 s",
            [("pricing API", "latency", "<", 2, 95), ("pricing API", "latency", "<=", 5, 99)],
        ),
        (
            "搜索 P95 小于 200ms；详情页响应时间不超过两秒",
            [("搜索", "latency", "<", 0.2, 95), ("详情页", "latency", "<=", 2, None)],
        ),
        (
            "系统需支持 1.5 万 QPS，可用性达到三个九",
            [("系统", "throughput", ">=", 15_000, None), ("系统", "availability", ">=", 0.999, None)],
        ),
        ("支付成功率不低于 99.9%", [("支付", "error_rate", "<=", 0.001, None)]),
        ("批量导入最多 5 万行", [("批量导入", "volume", "<=", 50_000, None)]),
        ("Customers shall be able to renew a loan in under 3 s", [("renew a loan", "latency", "<", 3, None)]),
        ("Support agents can open a ticket in under 3 s", [("open a ticket", "latency", "<", 3, None)]),
        ("The system shall be available 99% of the time", [("the system", "availability", ">=", 0.99, None)]),
        ("If CPU is above 80%, send an alert within 20 s", [("send an alert", "latency", "<=", 20, None)]),
    ],
)
def test_targets(text, expected):
    metrics = metrics_of(text)
    assert [(m.subject, m.kind, m.operator, m.value, m.percentile) for m in metrics] == expected
    for metric in metrics:
        (place,) = metric.evidence
        assert text[place.start : place.end] == place.quote == metric.quote


@pytest.mark.parametrize(
    "text",
    [
        "密码连续错误 5 次后锁定 30 分钟，验证码 5 分钟内有效",
        "订单 30 分钟内未支付自动取消",
        "每人每天最多提现 3 次",
        "Sessions expire after 15 minutes of inactivity",
        "Passwords need 12 characters, and 5 failed attempts within 10 minutes lock the account",
        "Users can edit a comment within 5 minutes of posting",
        "Refunds must be issued within 7 days",
        "If a query takes more than 5 seconds, show a spinner",
        "Members get 20% off",
        "Records must satisfy ISO 9001 and IATF 16949 auditors",
        "Invoices over 10,000 EUR need two approvers; under 5,000 need one",
        "Approve up to 200 timesheets at once",
        "Usage above 5 million events is billed at $20 per extra million",
        "Contracts are kept for ten years",
        "危化品领用须两人同时确认",
        "欠费超过30天自动停机，90天销号",
        "Upgrade to version 3.2 by 2027-01-15",
    ],
)
def test_business_rules_and_settings_are_not_targets(text):
    assert metrics_of(text) == []


@pytest.mark.parametrize(
    ("text", "measure"),
    [
        ("日志至少保留 6 个月", "retention"),
        ("Failover must complete within 30 seconds", "recovery_time"),
        ("全年停机时间不超过 8 小时", "downtime"),
        ("Limit each API key to 100 requests per minute", "rate_limit"),
        ("The platform has 1M daily active users", "active_users"),
    ],
)
def test_other_figures_are_named_for_what_they_are(text, measure):
    assert [metric.measure for metric in metrics_of(text)] == [measure]


@pytest.mark.parametrize(
    "text", ["Cut checkout latency from 3 s to 1 s", "首页加载目前要 3 秒，希望降到 1 秒以内"]
)
def test_todays_figure_is_not_a_target(text):
    assert [(metric.today, metric.value) for metric in metrics_of(text)] == [(3, 1)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "No saved document may be lost, and the service is back within 30 minutes",
            [("the system", "recovery_time", None)],
        ),
        (
            "Search answers within 200 ms at p99. Checkout completes within 2 s.",
            [("Search", "response_time", 99), ("Checkout", "response_time", None)],
        ),
        (
            "Failover within 15 minutes with no more than 30 seconds of data lost",
            [("Failover", "recovery_time", None), ("Failover", "data_loss", None)],
        ),
        (
            "在2000个并发用户下，余额查询接口95%的请求在300毫秒内返回",
            [("余额查询接口", "concurrency", None), ("余额查询接口", "response_time", 95)],
        ),
        (
            "Search answers within 1 s over 40 million records with 200 concurrent users",
            [("Search", "response_time", None), ("Search", "volume", None), ("Search", "concurrency", None)],
        ),
    ],
)
def test_a_figure_belongs_to_its_own_clause(text, expected):
    assert [(each.subject, each.measure, each.percentile) for each in metrics_of(text)] == expected


def test_the_start_of_a_name_is_no_subject():
    assert metrics_of("集团120家子公司的合并报表要在30分钟内跑完")[0].statement == "耗时不超过 30分钟。"


def test_the_statement_is_in_the_reports_language():
    text = "搜索的 P99 响应时间不超过两秒"
    assert metrics_of(text)[0].statement == "“搜索”的 P99 响应时间不超过两秒。"
    assert metrics_of(text, "en")[0].statement == "For “搜索”, p99 response time is at most 2 s."


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        (
            "Search responds within 2 seconds for 500 concurrent users.\n- Measured at p95 (assumed)",
            [True, False],
        ),
        ("支持 500 人同时在线，搜索在 2 秒内（假设）返回", [False, True]),
    ],
)
def test_what_an_accepted_rewrite_marks_as_assumed_stays_assumed(text, assumed):
    assert [metric.assumed for metric in find_metrics(read(text, "en"))] == assumed
