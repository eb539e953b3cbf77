from support.judge_text import rows


def validate(given, actual, expected):
    (n,), *cost = rows(given)
    total, *columns = map(int, actual.split())
    assert sorted(columns) == list(range(n))
    assert total == sum(cost[row][column] for row, column in enumerate(columns)) == int(expected.split()[0])
