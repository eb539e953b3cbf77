import subprocess

from support.tools import require


def validate(given, actual, expected):
    for p, g in zip(map(int, given.split()[1:]), map(int, actual.split()), strict=True):
        factors = subprocess.check_output([require("factor"), str(p - 1)], text=True).split()[1:]
        assert 0 < g < p and all(pow(g, (p - 1) // int(q), p) != 1 for q in factors)
