# Print the right answer in the slow, sure way. The inputs are small.
import sys

words = sys.stdin.read().split()
