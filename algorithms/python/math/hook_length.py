# Counts standard Young tableaux by the hook length formula, also for shapes of a few huge blocks.
# Also: young_tableaux, young_diagram, hook_formula, standard_tableaux, superfactorial
# Complexity: O(width + height + b^2) for the hooks of b blocks; counting tableaux adds O(cells), below the modulus
# Rare: yes
#
# hook_length(rows, modulus=998244353): the standard Young tableaux with these row lengths, which never increase.
#   The modulus is a prime, at least width + height.
# hook_length_blocks(blocks, modulus=998244353): the same, where a block (length, count) stands for count rows of
#   that length.
# hook_product(blocks, modulus=998244353): only the product of the hook lengths, which needs no factorial of the cells.
#
# Example:
#   assert hook_length([3, 2]) == 5
#   assert hook_length_blocks([(3, 3)]) == 42 and hook_product([(2, 2)]) == 12
from collections.abc import Iterable, Sequence
from itertools import groupby


def hook_product(blocks: Sequence[tuple[int, int]], modulus: int = 998244353) -> int:
    lengths = [length for length, _ in blocks] + [0]
    assert lengths == sorted(lengths, reverse=True) and all(count >= 0 for _, count in blocks)
    span = lengths[0] + sum(count for _, count in blocks)
    assert span <= modulus
    prefix = [1] * (span + 1)  # 0! * 1! * ... * (i - 1)!
    factorial = above = below = 1
    for i in range(1, span):
        factorial = factorial * i % modulus
        prefix[i + 1] = prefix[i] * factorial % modulus
    for i, (length, height) in enumerate(blocks):
        leg = -height
        for j in range(i, len(blocks)):
            # The cells of block i above the last `width` columns of block j have the hooks corner + 1 + x + y.
            width = lengths[j] - lengths[j + 1]
            leg += blocks[j][1]
            corner = length - lengths[j] + leg
            above = above * prefix[corner + width + height] % modulus * prefix[corner] % modulus
            below = below * prefix[corner + width] % modulus * prefix[corner + height] % modulus
    return above * pow(below, -1, modulus) % modulus


def hook_length_blocks(blocks: Sequence[tuple[int, int]], modulus: int = 998244353) -> int:
    tableaux = pow(hook_product(blocks, modulus), -1, modulus)
    cells = sum(length * count for length, count in blocks)
    if cells >= modulus:  # the modulus divides cells!, and no hook
        return 0
    for i in range(2, cells + 1):
        tableaux = tableaux * i % modulus
    return tableaux


def hook_length(rows: Iterable[int], modulus: int = 998244353) -> int:
    return hook_length_blocks([(length, len(list(run))) for length, run in groupby(rows)], modulus)
