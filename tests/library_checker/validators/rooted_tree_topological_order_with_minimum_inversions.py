from support.judge_text import rows


def validate(given, actual, expected):
    (n,), *parents, weight, duration = rows(given)
    (total,), order = rows(actual)
    assert sorted(order) == list(range(n)) and total == int(expected.split()[0])
    done, elapsed = set(), 0
    for v in order:
        assert v == 0 or parents[0][v - 1] in done
        done.add(v)
        total -= elapsed * weight[v]
        elapsed += duration[v]
    assert total == 0
