def reduced_basis(line):
    """The same for all bases of one space."""
    count, *vectors = map(int, line.split())
    basis = []
    for x in vectors:
        for v in basis:
            x = min(x, x ^ v)
        basis = [min(v, v ^ x) for v in basis] + [x]
    assert len(basis) == count and all(basis)
    return sorted(basis)


def validate(given, actual, expected):
    for line, known in zip(actual.splitlines(), expected.splitlines(), strict=True):
        assert reduced_basis(line) == reduced_basis(known)
