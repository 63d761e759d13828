import pytest

from tools.language.quantities.parse import find_quantities
from tools.language.quantities.writing import format_quantity


@pytest.mark.parametrize(
    ("value", "unit", "english", "chinese"),
    [
        (0.45, "s", "450 ms", "450 毫秒"),
        (90, "s", "90 s", "90 秒"),
        (2592, "s", "43.2 min", "43.2 分钟"),
        (86_400, "s", "1 day", "1 天"),
        (0.9995, "ratio", "99.95%", "99.95%"),
        (0.99999, "ratio", "99.999%", "99.999%"),
        (1.2e9, "byte", "1.2 GB", "1.2 GB"),
        (15_000, "1/s", "15,000/s", "1.5 万次/秒"),
        (0.5, "1/s", "30 per minute", "30 次/分钟"),
        (12_345, "count", "12,345", "12345"),
        (0, "s", "0 ms", "0 毫秒"),
    ],
)
def test_writes_what_people_write_and_reads_it_back(value, unit, english, chinese):
    assert (format_quantity(value, unit, "en"), format_quantity(value, unit, "zh")) == (english, chinese)
    for written in (english, chinese):
        assert [(each.value, each.unit) for each in find_quantities(written)] == [(value, unit)]
