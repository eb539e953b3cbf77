import random

from grundy import dag_grundy, grundy_numbers, mex_of, nim_move


def check_game(moves):
    n = len(moves)
    g = grundy_numbers(n, lambda s, known: (known[t] for t in moves[s]))
    assert dag_grundy([[n - 1 - t for t in targets] for targets in reversed(moves)]) == g[::-1]
    wins = {}  # the game beside a heap of nim
    for s in range(n):
        for heap in range(8):
            wins[s, heap] = not all([wins[t, heap] for t in moves[s]] + [wins[s, less] for less in range(heap)])
            assert wins[s, heap] == (g[s] != heap)


def test_against_playing():
    for n in list(range(9)) * 5:
        check_game([random.sample(range(s), random.randint(0, s)) for s in range(n)])
    assert mex_of([]) == 0 and mex_of([-1, 0, 10**30]) == 1


def test_nim_leaves_a_lost_position():
    for _ in range(100):
        heaps = [random.randrange(8) for _ in range(3)]
        i, size = nim_move(heaps)
        if i >= 0:
            assert size < heaps[i]
            heaps[i] = size
        assert heaps[0] ^ heaps[1] == heaps[2]
