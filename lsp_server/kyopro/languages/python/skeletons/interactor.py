# Plays the judge: print() talks to the solution, and hear() reads its next word.
# A failed assert refuses the solution with that message.
import random
import sys
from pathlib import Path

words = (word.decode("utf-8", "replace") for line in sys.stdin.buffer for word in line.split())


def hear() -> str:
    word = next(words, "")
    assert word, "the solution stopped early"
    return word


def hear_number(low: int, high: int) -> int:
    word = hear()
    is_number = len(word) < 40 and word.isascii() and word.removeprefix("-").isdigit()
    assert is_number and low <= int(word) <= high, f"expected a number from {low} to {high}, got {word[:40]}"
    return int(word)


# A case's input holds the judge's secret. With no cases it is empty.
case = Path(sys.argv[1]).read_text("utf-8").split()

# Put the problem's own game in place of this one: "? x" asks about a number up to n, and "! x" names it.
n, secret = map(int, case) if case else (100, random.randint(1, 100))
print(n, flush=True)
for _ in range(30):
    kind = hear()
    assert kind in ("?", "!"), f"expected ? or !, got {kind[:40]}"
    x = hear_number(1, n)
    if kind == "!":
        assert x == secret, f"the secret was {secret}"
        break
    print("<" if secret < x else ">" if secret > x else "=", flush=True)
else:
    raise AssertionError("too many questions")
