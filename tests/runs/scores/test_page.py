"""The HTML page, in a real browser."""

import pytest
from playwright.sync_api import expect, sync_playwright

from support.heuristic import score
from support.tools import require

MARKUP = "</script><img/src=x/onerror=alert(1)><script>document.body.remove()</script>"


@pytest.mark.editor
def test_the_page_sorts_plots_and_draws_and_keeps_markup_as_text(contest):
    score(contest, "print(12)", "--seeds", "0-3")
    body = f"print(2000 if n == 11 else n, {MARKUP!r}); print({MARKUP!r}, 'tag = <i>', sep='\\n', file=sys.stderr)"
    score(contest, body, "--name", MARKUP)
    path = contest.run("score", "main.py", "--html", "--seeds", "1-2")[1].strip()
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=require("chromium"), args=flags).new_page()
        faults = []
        page.on("pageerror", faults.append)
        page.goto(f"file://{path}")
        assert page.locator("#runs td:nth-child(2)").all_inner_texts() == [MARKUP, ""]
        assert (page.locator("#run-plot circle").count(), page.locator("#group-plot rect").count()) == (2, 4)
        assert "Seed 0001 of run 2" in page.inner_text("#seed")
        page.select_option("#column", "2")
        assert page.locator("#group-plot rect").count() == 2
        for _ in range(2):
            page.locator("#seeds").get_by_role("button", name="score").click()
        assert page.locator("#seeds td:first-child").all_inner_texts() == ["0003", "0002", "0000", "0001"]
        page.get_by_role("cell", name="0001").click()
        assert f"too large: 2000 {MARKUP}" in page.inner_text("#seed") and "tag = <i>" in page.inner_text("#seed")
        expect(page.frame_locator("iframe").locator("svg")).to_contain_text("2000", timeout=60_000)
        assert page.locator("img, i").count() == 0
        page.get_by_role("cell", name="0003").click()
        assert "--html 2 --seeds 0003" in page.inner_text("#seed")
        page.locator("#run-plot circle").first.click()
        assert "run 1: 4 seeds; total 48" in page.inner_text("#lines") and not faults
        assert page.evaluate("usefulRange([0, 99.1, 99.5, 93, 99.7, 99.6], true)") == [99.1, 99.7]
        assert page.evaluate("usefulRange([9000, 105, 100, 101], false)") == [100, 105]
