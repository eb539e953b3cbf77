import sys

from ntt import convolve

_, a, b = (list(map(int, sys.stdin.readline().split())) for _ in range(3))
print(" ".join(map(str, convolve(a, b, 10**9 + 7))))
