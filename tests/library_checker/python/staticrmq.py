import sys

from sparse_table import SparseTable


def main():
    read = sys.stdin.buffer.readline
    _, queries = map(int, read().split())
    lowest = SparseTable(map(int, read().split()))
    answers = []
    for _ in range(queries):
        start, stop = map(int, read().split())
        answers.append(lowest.prod(start, stop))
    print("\n".join(map(str, answers)))


main()
