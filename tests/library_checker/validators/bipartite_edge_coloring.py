from support.judge_text import rows


def validate(given, actual, expected):
    edges = rows(given)[1:]
    count, *colors = map(int, actual.split())
    assert count == int(expected.split()[0]) and all(0 <= color < count for color in colors)
    for ends in zip(*edges, strict=True):
        assert len(set(zip(ends, colors, strict=True))) == len(edges)
