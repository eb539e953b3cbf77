import sys

from segment_tree import SegmentTree

MOD = 998244353
LOW = (1 << 30) - 1  # The map x -> ax + b is the number a << 30 | b.


def then(f, g):
    a = g >> 30
    return a * (f >> 30) % MOD << 30 | (a * (f & LOW) + (g & LOW)) % MOD


def main():
    read = sys.stdin.buffer.readline
    n, queries = map(int, read().split())
    maps = [a << 30 | b for a, b in (map(int, read().split()) for _ in range(n))]
    tree = SegmentTree(maps, 1 << 30, then)
    answers = []
    for _ in range(queries):
        kind, i, j, x = map(int, read().split())
        if kind == 0:
            tree.set(i, j << 30 | x)
        else:
            f = tree.prod(i, j)
            answers.append(((f >> 30) * x + (f & LOW)) % MOD)
    print("\n".join(map(str, answers)))


main()
