"""True pastes: what Chromium puts on the clipboard when a judge's page is selected and copied."""

import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from support.tools import ROOT, require, unavailable

_MODULES = ROOT / "tests/renderers/node_modules"
_KATEX = f"""
<link rel="stylesheet" href="{_MODULES.as_uri()}/katex/dist/katex.min.css">
<script src="{_MODULES.as_uri()}/katex/dist/katex.min.js"></script>
<script src="{_MODULES.as_uri()}/katex/dist/contrib/auto-render.min.js"></script>
<script>
function show(html) {{
  problem.innerHTML = html;
  for (const it of problem.querySelectorAll("var")) {{
    it.innerHTML = "\\\\(" + it.innerHTML.replace(/<sub>/g, "_{{").replace(/<\\/sub>/g, "}}") + "\\\\)";
  }}
  renderMathInElement(problem, {{ignoredTags: ["script", "code"], throwOnError: false}});
}}
</script>"""
_MATHJAX = f"""
<script type="text/x-mathjax-config">
MathJax.Hub.Config({{
  tex2jax: {{inlineMath: [["$$$", "$$$"]], displayMath: [["$$$$$$", "$$$$$$"]]}},
  "HTML-CSS": {{EqnChunk: 1000}}, messageStyle: "none", "fast-preview": {{disabled: true}},
}});
MathJax.Hub.processSectionDelay = 0;
</script>
<script src="{_MODULES.as_uri()}/mathjax/MathJax.js?config=TeX-AMS_HTML-full"></script>
<script>
function show(html) {{
  return new Promise(done => MathJax.Hub.Queue(() => {{ problem.innerHTML = html; }}, ["Typeset", MathJax.Hub], done));
}}
</script>"""
# Some browsers also copy the MathML that MathJax hides for screen readers, so that each formula comes twice.
_SELECTABLE = "<style>#problem .MJX_Assistive_MathML { user-select: text !important; }</style>"
_HEADS = {"katex": _KATEX, "mathjax": _MATHJAX, "mathjax twice": _MATHJAX + _SELECTABLE}
_LISTEN = """() => {
  window.pasted = new Promise(done => document.addEventListener("paste", event => {
    done(["text/html", "text/plain"].map(type => event.clipboardData.getData(type)));
  }, {once: true}));
}"""


class Paste(NamedTuple):
    html: str
    plain: str


@contextmanager
def copying():
    """Gives a function from a page's HTML and the name of a renderer to its `Paste`."""
    if not _MODULES.is_dir():
        unavailable("KaTeX and MathJax are not installed; tests/run installs them")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        flags = ["--no-sandbox", "--allow-file-access-from-files", "--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = playwright.chromium.launch(executable_path=require("chromium"), args=flags)
        tabs = {}

        def copy(html, renderer):
            if renderer not in tabs:
                path = Path(folder, f"{len(tabs)}.html")
                path.write_text(f'<!doctype html><meta charset="utf-8">{_HEADS[renderer]}<div id="problem"></div>')
                tabs[renderer] = browser.new_page()
                tabs[renderer].goto(path.as_uri())
            tab = tabs[renderer]
            tab.evaluate("html => show(html)", html)
            tab.evaluate(_LISTEN)
            for key in "acv":
                tab.keyboard.press(f"ControlOrMeta+{key}")
            return Paste(*tab.evaluate("pasted"))

        yield copy
        browser.close()


def archived_page(text):
    """The judge's HTML and renderer for a statement of the archives. They hold those of Codeforces in Markdown."""
    if not text.startswith("## "):
        return text, "katex"
    description = re.split(r"^## |^```input1", text, flags=re.MULTILINE)[1].removeprefix("Description")
    for kind in ("input", "output"):
        opening = f'<div class="{kind}-specification">'
        description = description.replace(opening, f"{opening}<div>{kind.title()}</div>")
    blocks = re.findall(r"^```(input|output)\d+[^\n]*\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    examples = "".join(f"<div>{kind}</div><div>Copy</div><pre>{body}</pre>" for kind, body in blocks)
    header = "<div>time limit per test</div><div>2 seconds</div>"
    return f"{header}{description.replace('$', '$$$')}<div>Examples</div>{examples}", "mathjax"
