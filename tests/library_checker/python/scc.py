import sys

sys.path.pop(0)  # Or this file would hide the entry of the same name.
from scc import SccGraph


def main():
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    graph = SccGraph(n)
    for _ in range(m):
        a, b = map(int, read().split())
        graph.add_edge(a, b)
    groups = graph.components().groups()
    print(len(groups))
    print("\n".join([f"{len(group)} {' '.join(map(str, group))}" for group in groups]))


main()
