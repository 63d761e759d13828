"""What the browser tests do on every page."""

from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# A toast goes by a timer, and until then covers whatever is under it.
_AUDIT = """async () => {
  document.querySelector(".toast")?.remove();
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...(scrollWidth > clientWidth ? ["The page scrolls sideways."] : []),
  ];
}"""


async def settled(page):
    """The element stays hidden until its stylesheet has come, which may be after its run has."""
    await expect(page.locator("main > *").first).to_be_attached()
    await expect(page.locator(".loading, [aria-busy], .frame[hidden]")).to_have_count(0)


@asynccontextmanager
async def leaving(page):
    """Until the next page is drawn, a locator would find what the last one held."""
    await settled(page)
    last = await page.locator("main > *").first.element_handle()
    yield
    await last.wait_for_element_state("hidden")
    await settled(page)


async def go(page, address):
    async with leaving(page):
        await page.goto(address)


async def follow(page, target):
    async with leaving(page):
        await target.click()


async def saved(page, title):
    """By the server's answer, since the toast that tells of it may be gone before it is looked for."""
    async with page.expect_response(lambda response: response.request.method == "PUT") as answer:
        await button(part(page, title), "Save").click()
    await settled(page)
    return (await answer.value).ok


async def assert_accessible(page):
    await settled(page)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text("utf-8"))
    assert await page.evaluate(_AUDIT) == [], page.url


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def part(page, title):
    return page.locator(".part, .section").filter(has=page.get_by_role("heading", name=title))


async def at_stage(page, stage):
    await expect(page.locator(f".run[data-stage={stage}]")).to_be_visible()
    await settled(page)


async def in_dialog(page, submit, **fields):
    dialog = page.get_by_role("dialog")
    for name, value in fields.items():
        await dialog.locator(f"[name={name}]").fill(value)
    await button(dialog, submit).click()
    await expect(dialog).to_have_count(0)


async def downloaded(page, menu, item):
    await button(page, menu).click()
    async with page.expect_download() as download:
        await button(page, item).click()
    file = await download.value
    return file.suggested_filename, await file.path()


async def tab_to(page, target):
    for _ in range(60):
        if await target.evaluate("(element) => element.matches(':focus')"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")
