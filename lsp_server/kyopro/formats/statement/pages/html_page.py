"""The text of an HTML page, with formulas from KaTeX, MathJax, MathML or TeX."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from kyopro.base.errors import LimitError
from kyopro.formats.statement.pages.marks import NO_MARKS, formula, literal
from kyopro.formats.statement.pages.tex import from_tex

_MAX_DEPTH = 500
_CHUNK = 1 << 15
_BLOCKS = {"p", "div", "li", "ul", "ol", "pre", "section", "blockquote", "tr", "hr", "br", "details", "summary"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "center"}
_HIDDEN_TAGS = {"head", "style", "script", "textarea", "select", "button", "annotation", "annotation-xml", "del", "s"}
_HIDDEN_CLASSES = {"katex-html", "MathJax_Preview", "btn-copy", "input-output-copier", "tex-font-style-striked"}
_HEADINGS = {"input-specification": "Input", "output-specification": "Output"}
_SET_BRACES = str.maketrans("{}", "⦃⦄")


def html_text(source: str, reads_attributes: bool = True) -> str:
    """Each block of the page is one line, and preformatted text keeps its lines.

    `reads_attributes` is false for the MathML inside an attribute, so that attributes cannot nest without end.
    """
    reader = _Reader(reads_attributes)
    parser = etree.HTMLParser(target=reader, no_network=True)  # type: ignore[arg-type]
    source = source.replace("\0", "") + "<br>"
    # The page is fed in pieces, so that a LimitError stops the parser early.
    for start in range(0, len(source), _CHUNK):
        parser.feed(source[start : start + _CHUNK])
    parser.close()
    return "".join(reader.open[0].parts)


@dataclass
class _Element:
    tag: str
    classes: set[str] = field(default_factory=set)
    is_hidden: bool = False
    is_preformatted: bool = False
    is_in_mathml: bool = False
    is_in_tex: bool = False
    parts: list[str] = field(default_factory=list)


class _Reader:
    """A parser target for lxml. The text of an element goes to its parent when the element ends."""

    def __init__(self, reads_attributes: bool) -> None:
        self.open = [_Element("")]
        self.reads_attributes = reads_attributes
        self.follows_rendering = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self.open) > _MAX_DEPTH:
            raise LimitError(f"the page's elements are nested more than {_MAX_DEPTH} deep")
        parent, classes = self.open[-1], set(attributes.get("class", "").split())
        is_hidden = parent.is_hidden or tag in _HIDDEN_TAGS or not classes.isdisjoint(_HIDDEN_CLASSES)
        # MathJax keeps a formula in an attribute of its rendering, and a saved page has it again in a script.
        if not is_hidden and self.reads_attributes and "data-mathml" in attributes:
            parent.parts.append(html_text(attributes["data-mathml"], reads_attributes=False).strip())
            is_hidden = self.follows_rendering = True
        if tag == "script" and attributes.get("type", "").startswith("math/tex"):
            tag, is_hidden = "var", parent.is_hidden or self.follows_rendering
        is_in_tex = parent.is_in_tex or tag == "var" or "tex-span" in classes
        is_preformatted = parent.is_preformatted or tag == "pre"
        self.open.append(
            _Element(tag, classes, is_hidden, is_preformatted, parent.is_in_mathml or tag == "math", is_in_tex)
        )

    def data(self, text: str) -> None:
        element = self.open[-1]
        if element.is_hidden:
            return
        if element.is_in_mathml:
            if element.tag in ("mi", "mn", "mo", "mtext"):
                element.parts.append(text.translate(_SET_BRACES))
        else:
            text = text.translate(NO_MARKS)
            element.parts.append(text if element.is_preformatted else text.replace("\n", " "))

    def end(self, tag: str) -> None:
        if len(self.open) > 1 and not (element := self.open.pop()).is_hidden:
            self.open[-1].parts.append(_mathml(element) if element.is_in_mathml else _html(element))

    def close(self) -> None:
        while len(self.open) > 1:
            self.end("")


def _html(element: _Element) -> str:
    text = "".join(element.parts)
    if element.tag in ("sub", "sup"):
        script = f"{'_' if element.tag == 'sub' else '^'}{{{text}}}"
        return script if element.is_in_tex else formula(script)
    if element.tag == "var" or "tex-span" in element.classes:
        if "⟦" in text:
            return text
        return from_tex(text.strip().removeprefix("\\(").removesuffix("\\)"))
    if element.tag in ("code", "tt", "kbd", "samp") or "tex-font-style-tt" in element.classes:
        return text if element.is_preformatted else literal(text)
    if element.tag == "img" and "tex-formula" in element.classes:
        return "⟦?⟧"
    heading = "".join(f"\n{title}" for name, title in _HEADINGS.items() if name in element.classes)
    return f"{heading}\n{text}\n" if element.tag in _BLOCKS else text


def _mathml(element: _Element) -> str:
    match element.tag, element.parts:
        case "math", parts:
            return formula("".join(parts))
        case "msub" | "munder", [base, index]:
            return f"{base}_{{{index}}}"
        case "msup", [base, "′"]:
            return f"{base}'"
        case "msup", [base, exponent]:
            return f"{base}^{{{exponent}}}"
        case "msubsup" | "munderover", [base, index, exponent]:
            return f"{base}_{{{index}}}^{{{exponent}}}"
        case "mfrac", [above, below]:
            return f"(({above})/({below}))"
        case "mspace", _:
            return " "
        case "msqrt" | "mroot" | "mover" | "mtable", parts:
            return f"\\{element.tag[1:]}({''.join(parts)})"
    return "".join(element.parts)
