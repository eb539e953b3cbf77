"""The names that javac and java need, which a solution's file name does not give."""

import re
from typing import NamedTuple

_QUIET = re.compile(
    r'//[^\r\n]*|/\*.*?(?:\*/|\Z)|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])+\'', re.DOTALL
)
_LANDMARK = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed|non-sealed)\s+)*)?"
    r"(?<![\w.$])(?:class|interface|enum|record(?=\s+[\w$]+\s*[(<]))\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\((?P<parameter>[^)]*)\))|[{}]"
)
_PACKAGE = re.compile(r"\bpackage\s+([\w.$]+)\s*;")
_USUAL = "Main"


class Classes(NamedTuple):
    file_stem: str
    """The name that javac wants for the file, which is that of its public class."""
    main: str | None
    """The binary name of the class to start."""


def classes_in(text: str) -> Classes:
    code = _QUIET.sub(" ", text)
    public, declared = "", ""
    around: list[str] = []  # Each open brace has the name of its class, or else an empty one.
    mains: list[tuple[bool, str]] = []
    for found in _LANDMARK.finditer(code):
        if found["type"]:
            declared = found["type"]
            if found["public"] and not around:
                public = public or declared
        elif found["main"] and all(around):
            # Since Java 25, `main` may stand in no class, and may have no parameter.
            mains.append(("String" in found["parameter"], "$".join(around) or _USUAL))
        elif found[0] == "{":
            around.append(declared)
            declared = ""
        elif found[0] == "}":
            del around[-1:]
    if not mains:
        return Classes(public or _USUAL, None)
    _, main = max(mains, key=lambda it: (it[0], it[1] == _USUAL, it[1] == public))
    package = _PACKAGE.search(code)
    return Classes(public or _USUAL, f"{package[1]}.{main}" if package else main)
