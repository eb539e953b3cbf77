import random

from slope_trick import SlopeTrick

TERMS = {
    "add_constant": lambda x, a: a,
    "add_rising": lambda x, a: max(0, x - a),
    "add_falling": lambda x, a: max(0, a - x),
    "add_abs": lambda x, a: abs(x - a),
}


def test_against_a_table():
    for _ in range(25):
        f, table = SlopeTrick(), dict.fromkeys(range(-40, 41), 0)
        for name in random.choices([*TERMS, "add_abs", "prefix_min", "suffix_min", "shift"], k=8):
            a, b = sorted(random.choices(range(-2, 3), k=2))
            getattr(f, name)(*([a] if name in TERMS else [a, b] if name == "shift" else []))
            if name in TERMS:
                table = {x: y + TERMS[name](x, a) for x, y in table.items()}
            else:
                a, b = {"prefix_min": (0, 40), "suffix_min": (-40, 0)}.get(name, (a, b))
                table = {x: min(table.get(x - d, 10**6) for d in range(a, b + 1)) for x in table}
            first, last = f.argmin()
            for x in range(-20, 21):
                assert f.value(x) == table[x] and (table[x] == f.minimum()) == (first <= x <= last)
