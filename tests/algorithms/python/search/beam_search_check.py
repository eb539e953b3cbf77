from random import randint, randrange

from beam_search import BeamSearch


def check_walks(n, width):
    graph = [{randrange(n): randint(-99, 99) for _ in range(randrange(6))} for _ in range(n)]

    def total(walk):
        return sum(graph[walk[i - 1]][walk[i]] for i in range(1, len(walk)))

    def expand(walk):
        return [(to, total([*walk, to]), to) for to in graph[walk[-1]]]

    beam = BeamSearch([0])
    for _ in range(8):
        before = beam.states
        offers = [offer for walk in before for offer in expand(walk)]
        scores = [max(score for _, score, key in offers if key == v) for v in {key for _, _, key in offers}]
        assert beam.step(width, expand, lambda walk, to: [*walk, to]) == bool(offers)
        assert list(map(total, beam.states)) == sorted(scores)[::-1][:width] if offers else beam.states == before
        assert beam.score() == total(beam.best())
        assert all(beam.moves(i) == walk[1:] for i, walk in enumerate(beam.states))


def test_keeps_the_best_walk_to_each_of_the_best_vertices():
    for _ in range(100):
        check_walks(randint(1, 20), randint(1, 6))
