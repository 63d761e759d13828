"""What the browser tests do on every page."""

from pathlib import Path

from playwright.async_api import expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

_AUDIT = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...(scrollWidth > clientWidth ? ["The page scrolls sideways."] : []),
  ];
}"""


async def assert_accessible(page):
    await expect(page.locator(".loading, [aria-busy]")).to_have_count(0)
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
    await expect(page.locator(".run")).to_have_attribute("data-stage", stage)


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
