MODULUS = 998244353


def validate(given, actual, expected):
    """Roots agree up to their sign, except for the last terms, which leading zeros leave free."""
    root, known = (list(map(int, text.split())) for text in (actual, expected))
    if known == [-1]:
        assert root == known
        return
    assert len(root) == len(known) and all(0 <= x < MODULUS for x in root)
    zeros = next((i for i, x in enumerate(known) if x), len(known))
    settled = max(len(known) - zeros, (len(known) + 1) // 2)
    assert root[:settled] in (known[:settled], [-x % MODULUS for x in known[:settled]])
