import sys

from dsu import Dsu


def main():
    read = sys.stdin.buffer.readline
    n, queries = map(int, read().split())
    sets = Dsu(n)
    answers = []
    for _ in range(queries):
        kind, a, b = map(int, read().split())
        if kind == 0:
            sets.merge(a, b)
        else:
            answers.append(int(sets.same(a, b)))
    print("\n".join(map(str, answers)))


main()
