"""Where the types cannot show a mistake with a graph, as when all integers are long long, an assertion names it."""

import subprocess

import pytest

from support.cpp_builds import CPP_ENTRIES, build

GRAPHS = """
using Weighted = std::vector<std::vector<std::pair<long long, long long>>>;
Weighted weight_first = {{{7, 1}}, {{7, 0}}};
Weighted too_long = {{{1, 5000000000000000000}}, {{2, 5000000000000000000}}, {}};
Weighted negative = {{{1, -1}}, {{0, -1}}};
std::vector<std::tuple<long long, long long, long long>> sorted_by_weight = {{7, 0, 1}};
std::vector<std::vector<int>> triangle = {{1, 2}, {0, 2}, {0, 1}}, forest = {{1}, {0}, {3}, {2}};
"""
# The entry, a call, and words of the assertion.
MISTAKES = [
    ("dijkstra", "dijkstra(weight_first, 0)", "(to, weight)"),
    ("dijkstra", "dijkstra(too_long, 0)", "overflows"),
    ("dijkstra", "dijkstra(negative, 0)", "negative"),
    ("zero_one_bfs", "zero_one_bfs(weight_first, 0)", "(to, 0 or 1)"),
    ("bellman_ford", "bellman_ford(weight_first, 0)", "(to, weight)"),
    ("negative_cycle", "find_negative_cycle(weight_first)", "(to, weight)"),
    ("floyd_warshall", "floyd_warshall(weight_first)", "(to, weight)"),
    ("minimum_spanning_tree", "minimum_spanning_tree(weight_first)", "(to, weight)"),
    ("minimum_spanning_tree", "minimum_spanning_tree(2, sorted_by_weight)", "(from, to, weight)"),
    ("lowlink", "LowLink(2, sorted_by_weight)", "its two ends"),
    ("lca", "Lca(weight_first).lca(0, 1)", "no tree"),
    ("lca", "Lca(triangle).lca(0, 1)", "no tree"),
    ("lca", "Lca(forest).lca(0, 1)", "not connected"),
    ("tree_diameter", "tree_diameter(triangle)", "no tree"),
    ("tree_diameter", "tree_diameter(forest)", "connected"),
    ("tree_diameter", "tree_diameter(negative)", "negative"),
]


@pytest.fixture(scope="module")
def program():
    headers = sorted({next(CPP_ENTRIES.glob(f"*/{entry}.hpp")) for entry, _, _ in MISTAKES})
    includes = "".join(f'#include "{header}"\n' for header in headers)
    calls = "".join(f'if (argv[1] == std::string("{call}")) {call};\n' for _, call, _ in MISTAKES)
    return build(f"#include <string>\n{includes}{GRAPHS}int main(int, char** argv) {{\n{calls}}}\n")


@pytest.mark.parametrize(("call", "words"), [mistake[1:] for mistake in MISTAKES])
def test_assertion_names_the_mistake(program, call, words, tmp_path):
    done = subprocess.run([program, call], capture_output=True, text=True, timeout=60, cwd=tmp_path)
    assert done.returncode != 0 and words in done.stderr
