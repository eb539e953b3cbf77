from support.judge_text import rows


def validate(given, actual, expected):
    words = actual.split()
    assert words[:3] == expected.split()[:3]
    if words[1] == "SATISFIABLE":
        (n, _), *clauses = rows(given.removeprefix("p cnf"))
        literals = list(map(int, words[3:]))
        assert list(map(abs, literals)) == [*range(1, n + 1), 0]
        assert all(literals[abs(a) - 1] == a or literals[abs(b) - 1] == b for a, b, _ in clauses)
