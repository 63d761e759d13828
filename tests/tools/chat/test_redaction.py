import logging
import traceback

import pytest

from tests.support.chat_server import Fault
from tools.chat.redaction import Redactor

KEY = "sk-Zq81xWv7Lm03TkYp5RbN29HcJd64"


def leaks(text):
    return any(KEY[start : start + 4] in text for start in range(3, len(KEY) - 3))


def all_that_shows(error, link, caplog):
    assert error.__cause__ is error.__context__ is None
    parts = [repr(error), error.say("zh"), *traceback.format_exception(error), caplog.text]
    return "\n".join([*parts, repr(link.meter.calls), repr(vars(link.gateway))])


@pytest.mark.parametrize("status", [200, 400, 401, 403, 500])
async def test_a_key_that_the_server_echoes_shows_nowhere(connect, caplog, status):
    caplog.set_level(logging.DEBUG)
    # The service quietens this logger, and may have run in this process.
    caplog.set_level(logging.DEBUG, "httpx2")
    echo = f"Cannot serve {KEY}, known as {KEY[:8]}****{KEY[-4:]}"
    link = connect(Fault(status, echo, headers={"X-Key": KEY, "X-Request-Id": KEY}), key=KEY)
    shown = all_that_shows(await link.failure(), link, caplog)
    assert link.server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "HTTP Request" in shown
    assert not leaks(shown)


@pytest.mark.parametrize(
    "url",
    [
        lambda url: f"{url}?key={KEY}",
        lambda url: url.replace("/v1", f"/{KEY}/v1"),
        lambda url: url.replace("//", f"//me:{KEY}@"),
    ],
)
async def test_a_key_in_the_address_is_sent_and_shows_nowhere(connect, caplog, url):
    caplog.set_level(logging.DEBUG)
    # The service quietens this logger, and may have run in this process.
    caplog.set_level(logging.DEBUG, "httpx2")
    link = connect(lambda request: Fault(500, f"No route {request.path} for {KEY}"), url=url)
    shown = all_that_shows(await link.failure(), link, caplog)
    request = link.server.requests[0]
    assert KEY in request.path or request.headers["authorization"].startswith("Basic ")
    assert "No route" in shown
    assert not leaks(shown)


async def test_a_key_in_a_reply_is_hidden(connect):
    link = connect(f'{{"name": "the \\u0073{KEY[1:]} user"}}', key=KEY)
    assert (await link.ask()).name == "the [hidden] user"


@pytest.mark.parametrize("key", ["ollama", "EMPTY", "sk-no-key-required", "not-needed"])
def test_a_stand_in_key_does_not_damage_replies(key):
    text = "A key is required; ollama is not-needed when the cart is EMPTY."
    assert Redactor([key]).in_reply(text) == text


def test_a_short_real_key_is_hidden_in_replies():
    assert Redactor(["sk-abc123"]).in_reply("use sk-abc123.") == "use [hidden]."
