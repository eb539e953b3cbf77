"""What to tell the user about a failed C or C++ build, beyond the compiler's own words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source

_NO_ATCODER = re.compile(r"atcoder/[\w.]+'?:? (?:No such file|file not found)")
_TARGET_MISMATCH = re.compile(r"allocator\.h:.*target specific option mismatch")
_GET_ATCODER = (
    "the AtCoder Library is not installed: download it from https://github.com/atcoder/ac-library, and name the folder"
    ' that holds atcoder/ in the settings, as in include_dirs = ["~/ac-library"]'
)


def advice_on(messages: str, source: Path, headers: Sequence[str]) -> list[str]:
    """`headers` are the paths at which the source's own headers may be."""
    advice = [_GET_ATCODER] if _NO_ATCODER.search(messages) else []
    if _TARGET_MISMATCH.search(messages):
        from kyopro.languages.cpp.preprocessor.target_pragma import EARLY_TARGET_ADVICE

        advice.append(EARLY_TARGET_ADVICE)
    for header in (Path(it) for it in headers if Path(it).name in messages and it != str(source)):
        with suppress(KyoproError):
            if (encoding := read_source(header).encoding) != "utf-8":
                advice.append(f"{header.name} is in {encoding.upper()}, which a compiler cannot read: save it as UTF-8")
    return advice
