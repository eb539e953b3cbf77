import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.runs.many_tests import wrong_test

EACH = "for _ in range(int(input())):\n    n, a = int(input()), list(map(int, input().split()))\n"
GIVEN = "4\n3\n1 2 3\n2\n9 4\n5\n1 1 2 1 1\n1\n7\n"


def test_the_wrong_test_is_shown_and_can_be_saved(folder):
    folder.write({"a.py": f"{EACH}    print(sum(a[:4]))"})
    folder.cases(sample=(GIVEN, "6\n13\n6\n7\n"))
    shown = folder.run("test", "a.py")[1]
    assert "test 3 of 4 is wrong" in shown and "kyopro case extract a.py sample" in shown
    assert folder.run("case", "extract", "a.py", "sample")[0] == folder.run("case", "extract", "a.py", "sample")[0] == 0
    saved = {path.name: path.read_text() for path in folder.path.glob("test/a/*")}
    assert saved == {"test-1.in": "1\n5\n1 1 2 1 1\n", "test-1.out": "6\n"}


@pytest.mark.parametrize(
    ("program", "expected", "number", "answer", "hint"),
    [
        (f"{EACH}    print(*a[:4], sep='\\n')", "1 2 3 9 4 1 1 2 1 1 7", 4, None, ""),
        (f"{EACH}    print('No' if n == 2 else f'Yes\\n{{n}}')", "Yes 3 Yes 2 Yes 5 Yes 1", 2, "Yes\n2\n", ""),
        (f"best = 0\n{EACH}    best = max(best, *a)\n    print(best)", "3 9 2 7", 3, "2\n", "not reset"),
        (f"{EACH}    print(a[0] // (n - 2))", "1 1 0 -7", 2, "1\n", ""),
    ],
    ids=["an earlier answer is short", "answers of several lines", "state is kept", "crash"],
)
def test_which_test_is_named(folder, program, expected, number, answer, hint):
    folder.write({"a.py": program})
    folder.cases(sample=(GIVEN, expected.replace(" ", "\n")))
    case = folder.results("a.py")["sample"]
    if answer is None:
        assert case["wrong_test"] is None
    else:
        assert (case["wrong_test"]["number"], case["wrong_test"]["expected"]) == (number, answer)
    assert hint in case["hint"]


def test_a_missing_loop_over_the_tests_is_named(folder):
    folder.write({"a.py": "print(input())"})
    folder.cases(sample=(GIVEN, "6\n13\n6\n7\n"))
    assert "one answer where 4 are expected" in folder.results("a.py")["sample"]["hint"]


def test_rows_whose_answers_depend_on_each_other_are_no_tests(folder):
    ranks = (
        "a = [sum(map(int, input().split())) for _ in range(int(input()))]\nfor x in a: print(sum(y >= x for y in a))"
    )
    folder.write({"a.py": ranks})
    folder.cases(sample=("4\n1 2\n5 5\n2 1\n9 9\n", "3\n2\n3\n1\n"))
    case = folder.results("a.py")["sample"]
    assert (case["verdict"], case["wrong_test"]) == ("WA", None)


@given(st.randoms(use_true_random=False))
def test_only_the_first_wrong_test_is_ever_named(dice):

    def answer():
        return dice.choice(["No\n", f"Yes\n{dice.randrange(3)} {dice.randrange(3)}\n"])

    right = [answer() for _ in range(dice.randint(2, 6))]
    printed = [answer() if dice.random() < 0.3 else it for it in right]
    tests = [f"{index}\n" for index in range(len(right))]
    culprit = wrong_test(
        tests,
        "".join(right).encode(),
        "".join(printed).encode(),
        lambda text: "".join(printed[int(index)] for index in text.split()[1:]).encode(),
        lambda one, other: one.split() == other.split(),
    )
    wrong = [index for index, pair in enumerate(zip(right, printed, strict=True)) if pair[0] != pair[1]]
    assert (culprit.number - 1 if culprit else None) == (wrong[0] if wrong else None)
    assert not culprit or culprit.expected in (None, right[wrong[0]].encode())


def test_the_wrong_test_of_a_slow_run_is_named_after_the_verdict(folder):
    slow = "import time\nwhile time.process_time() < 0.25:\n    pass\n"
    folder.write({"a.py": slow + "for _ in range(int(input())):\n    print(abs(sum(map(int, input().split()))))\n"})
    folder.cases(sample=("3\n1 2\n4 -9\n5 6\n", "3\n-5\n11\n"))
    output = folder.run("test", "a.py")[1]
    assert output.index("WA: 0 of 1") < output.index("test 2 of 3 is wrong") < output.index("case extract")
    assert folder.run("case", "extract", "a.py", "sample")[0] == 0
    assert (folder.path / "test/a/test-1.in").read_text() == "1\n4 -9\n"
