"""Every link between the project's pages leads to a file, and to a heading if it names one."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from support.tools import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


@cache
def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors_of(page):
    """The anchors that GitHub gives the page's headings."""
    tokens, anchors = tokens_of(page), []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            text = "".join(child.content for child in tokens[index + 1].children)
            anchors.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    return {f"{it}-{anchors[:index].count(it)}" if it in anchors[:index] else it for index, it in enumerate(anchors)}


def broken_links(page):
    for child in (child for token in tokens_of(page) for child in token.children or ()):
        link = child.attrGet("href") or child.attrGet("src")
        if link and not (url := urlsplit(link)).scheme:
            target = page.parent / unquote(url.path) if url.path else page
            if not target.exists() or (url.fragment and unquote(url.fragment) not in anchors_of(target)):
                yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    assert list(broken_links(page)) == []


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# `A` b\n\n[1](#a-b) [2](a.md#c) ![3](b.png) `[4](code.md)`\n", "utf-8")
    assert list(broken_links(page)) == ["a.md#c", "b.png"]
