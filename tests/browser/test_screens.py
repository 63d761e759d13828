import re

from playwright.async_api import expect

from tests.browser.driving import PHONE, assert_accessible, at_stage, button, link, part
from tests.support.service import ok


async def test_the_sample_on_a_phone_in_the_dark_in_chinese(visit, api, project):
    page = await visit(api, f"/#/{project}/write", locale="zh-CN", color_scheme="dark", **PHONE)
    await button(page, "试用示例需求池").click()
    await expect(page.locator("tbody tr")).to_have_count(15)
    await assert_accessible(page)
    assert api.backlog(project) == []

    await button(page, "菜单").click()
    await link(page, "写需求").click()
    await page.get_by_role("button", name="性能指标").click()
    await button(page, "分析").click()
    await at_stage(page, "done")
    await expect(page.locator(".bars li")).to_have_text([re.compile("目标.*200"), re.compile("现状.*450")])
    await expect(part(page, "风险矩阵").locator("td .pin").first).to_be_visible()
    await assert_accessible(page)

    review = api.review("示例")
    assert {each["relation"] for each in review["result"]["relations"]} >= {"conflict", "duplicate"}
    for place, heading in {
        f"threads/{review['thread_id']}": "需求评审",
        "requirements/SHOP-7": "15 分钟",
        "settings": "设置",
        "runs": "报告",
    }.items():
        await page.goto(f"/#/示例/{place}")
        await expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
        await assert_accessible(page)


async def test_a_wrong_address_and_a_lost_server_say_what_to_do(visit, api, project):
    page = await visit(api, f"/#/{project}/requirements/NONE-1")
    await expect(page.get_by_text("Nothing at this address")).to_be_visible()
    await page.route("**/v1/**", lambda route: route.abort())
    await link(page, "Inbox").click()
    await expect(page.get_by_text("Reqlens cannot be reached")).to_be_visible()
    await page.unroute("**/v1/**")
    await button(page, "Try again").click()
    await expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()

    await link(page, "Explore").click()
    await page.get_by_role("textbox").fill("What clashes?")
    await button(page, "Ask").click()
    await expect(page.get_by_role("alert")).to_contain_text("REQLENS_LLM_MODEL")
    await button(page, "中文").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("探索需求池")


async def test_the_api_reference_shows_every_route_and_sends_a_request(visit, api, project):
    page = await visit(api, "/docs")
    paths = ok(api.get("/openapi.json"))["paths"]
    await expect(page.locator(".operation")).to_have_count(sum(map(len, paths.values())))
    await page.get_by_role("searchbox").fill("/checks")
    await page.locator(".operation summary").click()
    await page.get_by_text("Try it").click()
    await page.get_by_label("project").fill(project)
    await page.get_by_label("Body").fill('{"text": "Search must be fast"}')
    await button(page, "Send").click()
    await expect(page.locator("pre")).to_contain_text('"primary": "performance"')
    await assert_accessible(page)
