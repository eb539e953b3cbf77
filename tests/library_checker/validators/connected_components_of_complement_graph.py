from support.judge_text import vertex_groups


def validate(given, actual, expected):
    assert sorted(vertex_groups(actual)) == sorted(vertex_groups(expected))
