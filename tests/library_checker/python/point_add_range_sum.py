import sys

from fenwick import Fenwick


def main():
    read = sys.stdin.buffer.readline
    _, queries = map(int, read().split())
    sums = Fenwick(map(int, read().split()))
    answers = []
    for _ in range(queries):
        kind, a, b = map(int, read().split())
        if kind == 0:
            sums.add(a, b)
        else:
            answers.append(sums.sum(a, b))
    print("\n".join(map(str, answers)))


main()
