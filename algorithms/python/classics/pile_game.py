# Who wins when a move takes one stone from one pile, or one from every pile.
# Also: one_or_every_pile, stone_game
# Complexity: O(n)
# Rare: yes
#
# pile_game(piles): whether the first player wins. Whoever cannot move loses. Taking from every pile needs a stone
#   in each. There is at least one pile, and none is negative.
#
# Example:
#   assert pile_game([1, 1]) and not pile_game([2, 2])
from collections.abc import Sequence


def pile_game(piles: Sequence[int]) -> bool:
    assert piles and min(piles) >= 0
    return sum(piles) % 2 == 1 or (len(piles) % 2 == 0 and min(piles) % 2 == 1)
