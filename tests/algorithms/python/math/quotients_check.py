from quotients import for_each_quotient, quotient_ranges


def test_against_dividing():
    for n in range(150):
        ranges = list(quotient_ranges(n))
        assert [(i, q) for q, start, end in ranges for i in range(start, end)] == [(i, n // i) for i in range(1, n + 1)]
        assert len({q for q, _, _ in ranges}) == len(ranges)
    visited = []
    for_each_quotient(149, lambda *found: visited.append(found))
    assert visited == ranges
