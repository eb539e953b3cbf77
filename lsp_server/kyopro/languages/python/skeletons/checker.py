# Judges one output. Ending normally accepts it, and a failed assert refuses it with that message.
import sys
from pathlib import Path

given, output, expected = (Path(path).read_text("utf-8", "replace").split() for path in sys.argv[1:4])

# Put the problem's own conditions in place of this one.
assert output == expected, "the output is not the expected one"
