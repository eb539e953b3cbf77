import sys

from lazy_segment_tree import LazySegmentTree

MOD = 998244353
LOW = (1 << 30) - 1  # The map x -> ax + b is the number a << 30 | b.


def plus(x, y):
    return (x + y) % MOD


def act(f, total, length):
    return ((f >> 30) * total + (f & LOW) * length) % MOD


def compose(f, g):
    a = f >> 30
    return a * (g >> 30) % MOD << 30 | (a * (g & LOW) + (f & LOW)) % MOD


def main():
    read = sys.stdin.buffer.readline
    _, queries = map(int, read().split())
    tree = LazySegmentTree(map(int, read().split()), 0, plus, 1 << 30, act, compose)
    answers = []
    for _ in range(queries):
        query = list(map(int, read().split()))
        if query[0] == 0:
            tree.apply(query[1], query[2], query[3] << 30 | query[4])
        else:
            answers.append(tree.prod(query[1], query[2]))
    print("\n".join(map(str, answers)))


main()
