import sys

sys.path.pop(0)  # Or this file would hide the entry of the same name.
from two_sat import TwoSat


def main():
    read = sys.stdin.buffer.readline
    n, clauses = map(int, read().split()[2:])
    formula = TwoSat(n)
    for _ in range(clauses):
        a, b, _ = map(int, read().split())
        formula.add_clause(abs(a) - 1, a > 0, abs(b) - 1, b > 0)
    values = formula.solve()
    if values is None:
        print("s UNSATISFIABLE")
    else:
        print("s SATISFIABLE\nv", " ".join([str(i if value else -i) for i, value in enumerate(values, 1)]), 0)


main()
