"""Reading the clipboard of a real X server."""

import os
import subprocess

import pytest

from kyopro.base.clipboard import pasted_texts
from kyopro.base.errors import MissingToolError
from support.tools import require


@pytest.fixture
def display(monkeypatch):
    for name in ("WAYLAND_DISPLAY", "WSL_DISTRO_NAME"):
        monkeypatch.delenv(name, raising=False)
    reading, writing = os.pipe()
    with subprocess.Popen([require("Xvfb"), "-noreset", "-displayfd", str(writing)], pass_fds=[writing]) as server:
        os.close(writing)
        with open(reading) as number:
            monkeypatch.setenv("DISPLAY", f":{number.readline().strip()}")
        yield
        server.terminate()


@pytest.mark.editor
def test_what_a_browser_copied_comes_as_html_and_then_as_text(display):
    from playwright.sync_api import sync_playwright

    require("xclip")
    with pytest.raises(MissingToolError, match="holds no text"):
        list(pasted_texts())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require("chromium"), headless=False)
        tab = browser.new_page()
        tab.set_content("<p>1 ≤ <b>N</b></p>")
        for key in "ac":
            tab.keyboard.press(f"Control+{key}")
        # The page can paste only once the browser owns the clipboard.
        tab.evaluate("() => { window.pasted = new Promise(done => document.addEventListener('paste', done)); }")
        tab.keyboard.press("Control+v")
        tab.evaluate("pasted.then(() => 0)")
        html, plain = list(pasted_texts())[:2]
    assert ">N</b>" in html and plain.strip() == "1 ≤ N"
