# Keeps the best few distinct states of each turn (beam search), for heuristic contests.
# Also: beam, beamsearch
# Complexity: O(c log c) for a turn with c offers, and `width` new states; O(width) memory for each turn
# Rare: yes
#
# BeamSearch(start): a beam that holds one state.
#   step(width, expand, apply): plays one turn. expand(state) yields (move, score, key) for each move, with the
#     score and a hashable key of the state that the move would lead to. Higher scores are better, and of offers
#     with one key only the best counts. apply(state, move) returns a new state and leaves the old one alone. It is
#     called only for the best `width` offers. If nothing is offered, step returns False and the beam stays as it is.
#   states: the beam, best first.
#   best(), score(): the best state, and the score that it was offered with (0 before the first turn).
#   moves(i = 0): the moves from the start to states[i].
#
# Example:
#   beam = BeamSearch(1)  # Gets near to 100 in six turns, by doubling or tripling.
#   for turn in range(6):
#       beam.step(10, lambda x: [(k, -abs(100 - x * k), x * k) for k in (2, 3)], lambda x, k: x * k)
#   assert beam.best() == 96 and beam.score() == -4 and len(beam.moves()) == 6
from collections.abc import Callable, Hashable, Iterable
from typing import Any


class BeamSearch:
    def __init__(self, start: Any) -> None:
        self.states = [start]
        self.history: list[list[tuple[Any, int, Any]]] = []  # For each turn and state: the score, parent and move.

    def best(self) -> Any:
        return self.states[0]

    def score(self) -> Any:
        return self.history[-1][0][0] if self.history else 0

    def step(
        self, width: int, expand: Callable[[Any], Iterable[tuple[Any, Any, Hashable]]], apply: Callable[[Any, Any], Any]
    ) -> bool:
        assert width > 0
        offers: dict[Hashable, tuple[Any, int, Any]] = {}
        for parent, state in enumerate(self.states):
            for move, score, key in expand(state):
                if key not in offers or offers[key][0] < score:
                    offers[key] = score, parent, move
        if not offers:
            return False
        kept = sorted(offers.values(), key=lambda offer: offer[0], reverse=True)[:width]
        self.states = [apply(self.states[parent], move) for _, parent, move in kept]
        assert self.states[0] is not None, "apply(state, move) must return the new state"
        self.history.append(kept)
        return True

    def moves(self, i: int = 0) -> list[Any]:
        backwards = []
        for kept in reversed(self.history):
            _, i, move = kept[i]
            backwards.append(move)
        return backwards[::-1]
