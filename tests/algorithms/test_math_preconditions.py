"""Natural calls of the math entries that have no right answer assert, where they could return a wrong one."""

import subprocess
from importlib import import_module

import pytest

from support.cpp_builds import CPP_ENTRIES, build
from support.tools import ROOT

CPP_VIOLATIONS = [
    ("subset_transform", "std::vector<int> a(4, 1000000000); subset_zeta(a)"),
    ("subset_transform", "std::vector<int> a(4, 1000000000); walsh_hadamard(a)"),
    ("divisor_transform", "std::vector<int> a(4, 1000000000); multiple_zeta(a)"),
    ("bitwise_convolution", "std::vector<int> a{100000}, c = convolve_or(a, a)"),
    ("lagrange", "lagrange_coefficients(std::vector<int>{0, 2}, {0, 1})"),
    ("berlekamp_massey", "berlekamp_massey(std::vector<int>{2, 3, 5, 8})"),
    ("lucas", "Lucas((1LL << 32) + 7)"),
    ("sieve", "FactorSieve(10).is_prime((1LL << 32) + 3)"),
    ("binomial", "Binomial<ModInt<998244353>>().factorial((1LL << 32) + 3)"),
    ("integer_sqrt", "integer_sqrt(__int128(1) << 100)"),
    ("fraction", "Fraction(1, LLONG_MAX) / 2"),
    ("fraction", "Fraction(1) / 0"),
    ("floor_div", "floor_div(ULLONG_MAX, 2)"),
    ("permutation", "permutation_cycles({2, 3, 1})"),
    ("permutation_rank", "kth_permutation(3, 6)"),
    ("permutation_rank", "auto p = kth_permutation(22, 0); std::swap(p[0], p[1]); permutation_rank(p)"),
    ("grundy", "dag_grundy({{1}, {0}, {}})"),
]
PYTHON_VIOLATIONS = [
    ("modint", "ModInt(1 / 2)"),
    ("modint", "ModInt(4) * 0.5"),
    ("lucas", "Lucas((2**31 - 1) ** 2)"),
    ("gauss", "matrix_rank([[0.5]], 7)"),
    ("permutation", "permutation_cycles([2, 3, 1])"),
    ("permutation", "permutation_inverse([-1, 0])"),
    ("permutation_rank", "permutation_rank([2, 3, 1])"),
    ("permutation_rank", "kth_permutation(3, 6)"),
    ("grundy", "dag_grundy([[1], [0]])"),
]


@pytest.fixture(scope="module")
def program():
    headers = sorted({next(CPP_ENTRIES.glob(f"*/{entry}.hpp")) for entry, _ in CPP_VIOLATIONS})
    includes = "".join(f'#include "{header}"\n' for header in headers)
    calls = "".join(f'if (argv[1] == std::string("{call}")) {{ {call}; }}\n' for _, call in CPP_VIOLATIONS)
    return build(f"{includes}int main(int, char** argv) {{\n{calls}}}\n")


@pytest.mark.parametrize("call", [call for _, call in CPP_VIOLATIONS])
def test_cpp_asserts(program, call, tmp_path):
    done = subprocess.run([program, call], capture_output=True, text=True, timeout=60, cwd=tmp_path)
    assert done.returncode != 0 and "Assertion" in done.stderr


@pytest.mark.parametrize(("entry", "call"), PYTHON_VIOLATIONS)
def test_python_asserts(entry, call, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    for topic in (ROOT / "algorithms/python").iterdir():
        monkeypatch.syspath_prepend(topic)
    with pytest.raises(AssertionError):
        eval(call, dict(vars(import_module(entry))))
