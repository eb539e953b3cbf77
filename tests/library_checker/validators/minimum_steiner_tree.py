from support.judge_text import rows


def validate(given, actual, expected):
    _, *edges, _, terminals = rows(given)
    total, count, *chosen = map(int, actual.split())
    assert count == len(chosen) == len(set(chosen) & set(range(len(edges))))
    assert total == sum(edges[e][2] for e in chosen) == int(expected.split()[0])
    reached = {terminals[0]}
    for _ in chosen:
        reached.update(*(edges[e][:2] for e in chosen if not reached.isdisjoint(edges[e][:2])))
    assert reached >= set(terminals)
