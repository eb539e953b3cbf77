"""Pages in the markup of AtCoder and Codeforces, for statements of our own.

In the texts, formulas stand between dollar signs, code between backquotes, and each line is a paragraph.
"""

import html
import re

from kyopro.formats.notation import facts_text
from kyopro.formats.statement.pages.page import read_pages
from kyopro.formats.statement.reading import read_statement


def _marked_up(text, formula, code):
    text = re.sub(r"\$([^$]+)\$", formula, html.escape(text, quote=False))
    return re.sub(r"`([^`]+)`", code, text)


def _lines(text):
    return [line.strip() for line in text.strip().split("\n") if line.strip()]


def _samples(samples):
    """In a sample, `/` ends a line."""
    return [sample.replace("/", "\n") + "\n" for sample in samples]


def atcoder_section(constraints, picture, samples, story="Solve it.", output="Print the answer.", language="en"):
    """In `picture`, `/` ends a line, and ` // ` stands between the pictures and the paragraphs that part them."""
    titles = {
        "en": ["Problem Statement", "Constraints", "Input", "Output", "Sample Input", "Sample Output"],
        "ja": ["問題文", "制約", "入力", "出力", "入力例", "出力例"],
    }[language]

    def marked(text):
        return _marked_up(text, r"<var>\1</var>", r"<code>\1</code>")

    def blocks(tag, text):
        return "".join(f"<{tag}>{marked(line)}</{tag}>\n" for line in _lines(text))

    def drawn(text):
        rows = (" ".join(f"${word}$" for word in row.split()).replace("~", "$$") for row in text.split("/"))
        return "<pre>" + "".join(f"{marked(row)}\n" for row in rows) + "</pre>"

    opening = {"en": "The input is given from Standard Input in the following format:"}
    parts = [opening.get(language, "入力は以下の形式で標準入力から与えられる。"), *picture.split(" // ")]
    shown = "".join(drawn(part) if number % 2 else blocks("p", part) for number, part in enumerate(parts))
    bodies = [blocks("p", story), f"<ul>{blocks('li', constraints)}</ul>", shown, blocks("p", output)]
    sections = list(zip(titles, bodies, strict=False))
    for number, sample in enumerate(_samples(samples), 1):
        button = '<span class="btn btn-default btn-sm btn-copy">Copy</span>'
        sections.append((f"{titles[4]} {number} {button}", f"<pre>{sample}</pre>"))
        sections.append((f"{titles[5]} {number} {button}", "<pre>0\n</pre><p>That is all.</p>"))
    body = "".join(f'<div class="part"><section><h3>{title}</h3>{text}</section></div>\n' for title, text in sections)
    return f'<span class="lang-{language}">{body}</span>'


def atcoder_page(*sections, title="B - Lanterns"):
    return (
        f'<div><span class="h2">{title} <a class="btn">Editorial</a></span><hr>'
        f'<p>Time Limit: 2 sec / Memory Limit: 1024 MiB</p><div id="task-statement">{"".join(sections)}</div></div>'
    )


def codeforces_page(described, samples, story="Solve it.", output="Print the answer.", title="B. Lanterns"):
    def blocks(text):
        lines = (_marked_up(line, r"$$$\1$$$", r'<span class="tex-font-style-tt">\1</span>') for line in _lines(text))
        return "".join(f"<p>{line}</p>" for line in lines)

    def example(kind, text):
        lines = "".join(f'<div class="test-example-line">{line}</div>' for line in text.splitlines())
        heading = f'<div class="title">{kind.title()}<div class="input-output-copier">Copy</div></div>'
        return f'<div class="{kind}">{heading}<pre>{lines}</pre></div>'

    header = {
        "time limit per test": "2 seconds",
        "memory limit per test": "256 megabytes",
        "input": "standard input",
        "output": "standard output",
    }
    limits = "".join(f'<div><div class="property-title">{name}</div>{value}</div>' for name, value in header.items())
    examples = "".join(example("input", sample) + example("output", "0") for sample in _samples(samples))
    return (
        f'<div class="problem-statement"><div class="header"><div class="title">{title}</div>{limits}</div>'
        f"<div>{blocks(story)}</div>"
        f'<div class="input-specification"><div class="section-title">Input</div>{blocks(described)}</div>'
        f'<div class="output-specification"><div class="section-title">Output</div>{blocks(output)}</div>'
        f'<div class="sample-tests"><div class="section-title">Examples</div>{examples}</div></div>'
    )


# A problem for the editors' tests. Its case custom-1 breaks a bound of the statement.
SUM_OF_LIST = "input()\nprint(sum(map(int, input().split())))\n"
LIST_PROBLEM = {
    "test/a/sample-1.in": "3\n5 1 5\n",
    "test/a/sample-1.out": "11\n",
    "test/a/custom-1.in": "2\n0 1\n",
    "test/a/brute.py": SUM_OF_LIST,
}
PAGE_WITH_AN_UNREAD_SENTENCE = codeforces_page(
    r"""
    The first line contains one integer $n$ ($1 \le n \le 10^4$).
    The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($1 \le a_i \le 10^9$).
    It is guaranteed that every lantern is lit by $a_i$ others.
    """,
    ["3/5 1 5"],
)


def read(text):
    """The constraints that a page gives, with its own samples."""
    (page,) = read_pages(text)
    return read_statement(page, page.samples).constraints


def facts(constraints):
    """The lines of the constraints file, with no mark but that of a guess."""
    return [" ".join(line.removesuffix("# statement").split()) for line in _lines(facts_text(constraints))]
