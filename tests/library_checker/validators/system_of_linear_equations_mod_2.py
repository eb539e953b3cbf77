def validate(given, actual, expected):
    _, width, *rows, b = given.split()
    freedom, *answer = actual.split()
    assert freedom == expected.split()[0] and len(answer) == int(freedom) + 1
    basis = []
    for k, text in enumerate(answer):
        x = int(text, 2)
        assert len(text) == int(width)
        assert "".join(str((int(row, 2) & x).bit_count() % 2) for row in rows) == ("0" * len(b) if k else b)
        if k:
            for v in basis:
                x = min(x, x ^ v)
            assert x, "the kernel's vectors are dependent"
            basis.append(x)
