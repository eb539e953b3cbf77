# Scores one output by printing "Score = N". A failed assert refuses the output with that message.
import sys
from pathlib import Path

given, output = (Path(path).read_text("utf-8", "replace").split() for path in sys.argv[1:3])

# Put the problem's own conditions and score in place of these.
assert output, "the output is empty"
print(f"Score = {len(output)}")
