import sys

sys.path.pop(0)  # Or this file would hide the entry of the same name.
from assignment import min_cost_assignment


def main():
    read = sys.stdin.buffer.readline
    total, columns = min_cost_assignment([list(map(int, read().split())) for _ in range(int(read()))])
    print(total)
    print(*columns)


main()
