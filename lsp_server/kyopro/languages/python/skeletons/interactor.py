# Plays the judge: print() talks to the solution, and input() hears it. A failed assert refuses it with that message.
import random
import sys
from pathlib import Path

# A case's input holds the judge's secret. With no cases it is empty.
case = Path(sys.argv[1]).read_text("utf-8").split()

# Put the problem's own game in place of this one: "? x" asks about a number up to n, and "! x" names it.
n, secret = map(int, case) if case else (100, random.randint(1, 100))
print(n, flush=True)
for _ in range(30):
    kind, x = input().split()
    if kind == "!":
        assert int(x) == secret, f"the secret was {secret}"
        break
    print("<" if secret < int(x) else ">" if secret > int(x) else "=", flush=True)
else:
    raise AssertionError("too many questions")
