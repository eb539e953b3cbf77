"""Finds the other files and local crates that a Rust solution needs. A judge gets only the one file."""

import re
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.languages.rust.cargo import find_package

_QUIET = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|\'\\?"\'|\b[bc]?r(#*)".*?"\1|"(?:\\.|[^"\\])*"', re.DOTALL)
_OTHER_FILE = re.compile(r"\bmod\s+\w+\s*;|\binclude(?:_str|_bytes)?!")
_CONDITION = re.compile(r"#\[cfg\b[^;{}]*$")


def check_alone(source: Path, text: str) -> list[str]:
    code = _QUIET.sub(lambda found: "\n" * found[0].count("\n"), text)
    for found in _OTHER_FILE.finditer(code):
        if not _CONDITION.search(code, max(found.start() - 200, 0), found.start()):
            message = f"`{found[0]}` reads a file that the judge lacks; kyopro does not bundle Rust, so copy it in"
            raise KyoproError(message, source, code.count("\n", 0, found.start()) + 1)
    package = find_package(source)
    crates = [name.replace("-", "_") for name in package.local_crates] if package else []
    used = [name for name in crates if re.search(rf"\b{re.escape(name)}\s*::|\bcrate\s+{re.escape(name)}\b", code)]
    return [f"the crate {name} is on this machine and is not bundled, so the judge must have it too" for name in used]
