import sys

from floor_sum import sum_of_floors

numbers = list(map(int, sys.stdin.read().split()))
answers = []
for i in range(1, len(numbers), 4):
    answers.append(sum_of_floors(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]))
print("\n".join(map(str, answers)))
