"""The file `test/STEM/constraints.txt`. A guess never replaces what the user wrote in it."""

import re
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import create_file, read_source, write_atomically
from kyopro.formats.checksums import is_unedited, with_checksum
from kyopro.formats.constraints import Constraints
from kyopro.formats.notation import constraints_text, facts_text, read_constraints

_GUESSED = "# kyopro guesses this file anew from the samples, until you edit it.\n"
_NO_FORMAT = """
# No format fits the samples. Describe the input here, with lines like these:
#   input n, k
#   input a[n]
#   1 <= k <= n <= 2e5
#   1 <= a <= 1e9
"""


class ConstraintsFile:
    """The file is read once, when this object is made. A missing file has no text."""

    def __init__(self, path: Path, encoding: str) -> None:
        self.path = path
        self._decoded = read_source(path, encoding) if path.exists() else None
        self._text = self._decoded.text if self._decoded else ""

    def read(self) -> Constraints:
        """The constraints in the file. A mistake raises KyoproError with its line."""
        return read_constraints(self._text, self.path)

    @property
    def is_guessed(self) -> bool:
        """Whether kyopro wrote the file from the samples, and nobody has changed it."""
        return is_unedited(self._text)

    def replace(self, constraints: Constraints) -> None:
        self._write(constraints_text(constraints))

    def record_guesses(self, constraints: Constraints) -> None:
        """Write the guesses down for the user to check. An edited file only gains a format, and only if it has none."""
        if not self._text.strip() or self.is_guessed:
            advice = "" if constraints.format else _NO_FORMAT
            self._write(with_checksum(_GUESSED + constraints_text(constraints) + advice))
        elif constraints.format and not self.read().format:
            added = "\n\n" + facts_text(Constraints(constraints.format, constraints.rules))
            self._edit(self._text.rstrip() + (added.replace("\n", "\r\n") if "\r\n" in self._text else added))

    def confirm(self, rule: str) -> None:
        """Removes the mark of a guess from the line of this rule, which makes it a fact."""
        line = rf"^([ \t]*{re.escape(rule)})[ \t]*#[ \t]*(?:weak )?guess[^\r\n]*"
        text, count = re.subn(line, r"\1", self._text, flags=re.MULTILINE)
        if not count:
            raise KyoproError(f"no line has the guess `{rule}`", self.path)
        self._edit(text)

    def _edit(self, text: str) -> None:
        """The file keeps the encoding in which the user saved it."""
        assert self._decoded
        write_atomically(self.path, self._decoded.mark + self._decoded.encode(text))

    def _write(self, text: str) -> None:
        if not self._decoded:
            create_file(self.path, text.encode("utf-8", "surrogateescape"))
        elif text != self._text:
            write_atomically(self.path, text.encode("utf-8", "surrogateescape"))
