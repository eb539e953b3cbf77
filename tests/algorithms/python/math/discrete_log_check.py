from discrete_log import discrete_log


def test_against_trying_every_power():
    for m in range(1, 28):
        for x in range(m):
            powers = [pow(x, k, m) for k in range(m)]
            for y in range(m):
                assert discrete_log(x - m, y + m, m) == (powers.index(y) if y in powers else -1)
    assert discrete_log(3, pow(3, 987654321, 998244353), 998244353) == 987654321
