"""What kyopro knows of submitting to each judge, from a problem's URL."""

from __future__ import annotations

import re
from typing import NamedTuple

from kyopro.library.origin import is_other_judge
from kyopro.problem.details import web_page

_ATCODER = re.compile(r"https?://atcoder\.jp/contests/([\w-]+)/tasks/([\w-]+)")
_CODEFORCES = re.compile(r"https?://(?:www\.)?codeforces\.com/(?:contest/(\d+)/problem|problemset/problem/(\d+))/(\w+)")
# These are gyms, groups and mirrors. cph-submit would send them to the form of another problem.
_OTHER_CODEFORCES = re.compile(r"(https?://(?:\w+\.)?codeforces\.com/(?:[\w/]+/)?(?:gym|contest)/\d+)/problem/(\w+)")
_CSES = re.compile(r"https?://cses\.fi/(\w+)/task/(\w+)")
_KATTIS = re.compile(r"https?://[\w.-]+\.kattis\.com/(?:[\w/-]+/)?problems/[\w.-]+")


class Judge(NamedTuple):
    name: str = "the judge"
    form: str = ""
    """The page on which the problem is submitted, or else the problem's own page."""
    size_limit_kb: int | None = None
    task: str = ""
    """The name by which cph-submit knows the problem. It is empty where the extension cannot submit."""
    is_atcoder: bool = False


def judge_of(url: str) -> Judge:
    page = re.split("[?#]", url)[0].rstrip("/")
    if found := _ATCODER.fullmatch(page):
        form = f"https://atcoder.jp/contests/{found[1]}/submit?taskScreenName={found[2]}"
        return Judge("AtCoder", form, 512, is_atcoder=True)
    if found := _CODEFORCES.fullmatch(page):
        contest, index = found[1] or found[2], found[3].upper()
        return Judge("Codeforces", f"https://codeforces.com/contest/{contest}/submit/{index}", 64, contest + index)
    if found := _OTHER_CODEFORCES.fullmatch(page):
        return Judge("Codeforces", f"{found[1]}/submit/{found[2]}", 64)
    if found := _CSES.fullmatch(page):
        task = found[2] if found[1] == "problemset" else ""
        return Judge("CSES", f"https://cses.fi/{found[1]}/submit/{found[2]}/", task=task)
    if _KATTIS.fullmatch(page):
        return Judge("Kattis", f"{page}/submit")
    return Judge(form=web_page(url), is_atcoder=bool(url) and not is_other_judge(url))
