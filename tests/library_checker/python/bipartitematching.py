import sys

from bipartite_matching import bipartite_matching


def main():
    read = sys.stdin.buffer.readline
    left, right, m = map(int, read().split())
    matching = bipartite_matching(left, right, (map(int, read().split()) for _ in range(m)))
    print(matching.size)
    print("\n".join([f"{a} {b}" for a, b in enumerate(matching.right_of) if b != -1]))


main()
