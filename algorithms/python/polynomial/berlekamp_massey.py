# The shortest linear recurrence that a sequence satisfies.
# Also: find_linear_recurrence, guess_recurrence, bm
# Complexity: O(n^2)
# Rare: yes
#
# berlekamp_massey(a, modulus=998244353): the shortest c with a[i] = c[0] * a[i - 1] + c[1] * a[i - 2] + ...
#   for all i >= len(c), modulo a prime. 2d terms settle a recurrence of order d.
#   recurrence_term(a, c, k), from linear_recurrence, then gives any later term.
#
# Example:
#   assert berlekamp_massey([1, 1, 3, 5, 11, 21]) == [1, 2]
from collections.abc import Sequence


def berlekamp_massey(a: Sequence[int], modulus: int = 998244353) -> list[int]:
    # Polynomials that annihilate the terms so far: the best, and the one before the order last grew.
    best, previous, previous_error, grew_at = [1], [1], 1, -1
    for i in range(len(a)):
        error = 0
        for j, c in enumerate(best):
            error = (error + c * a[i - j]) % modulus
        if error:
            ratio = error * pow(previous_error, -1, modulus) % modulus
            mended = best + [0] * (len(previous) + i - grew_at - len(best))
            for j, c in enumerate(previous, i - grew_at):
                mended[j] = (mended[j] - ratio * c) % modulus
            if len(mended) > len(best):
                previous, previous_error, grew_at = best, error, i
            best = mended
    return [-c % modulus for c in best[1:]]
