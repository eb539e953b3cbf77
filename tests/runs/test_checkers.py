from support.contest_folder import verdicts

CHECKER = """
import os, sys
given, actual, expected = (open(path).read().strip() for path in sys.argv[1:])
assert (actual, expected) == ("printed", "wanted") and given != "assert"
if given == "raise": raise KeyError
if given == "abort": os.abort()
print("because", file=sys.stderr)
sys.exit(int(given))
"""
INTERACTOR = r"""
#include <stdio.h>
int main(int count, char** paths) {
  char mood[20];
  int guess;
  fscanf(fopen(paths[1], "r"), "%19s", mood);
  if (mood[0] == 'b') return 3;
  puts(mood), fflush(stdout);
  while (scanf("%d", &guess) == 1) {
    if (guess < 0) return fputs("out of range", stderr), 1;
    puts(guess == 2 ? "yes" : "no"), fflush(stdout);
    if (guess == 2) return fputs("done", fopen(paths[2], "w")), 0;
  }
  return 1;
}
"""
GUESSER = r"""
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char mood[20], reply[20];
  if (scanf("%19s", mood) < 1 || mood[0] == 'c') abort();
  if (mood[0] == 'q') return 0;
  for (int guess = mood[0] == 'w' || mood[0] == 's' ? -1 : 1;; guess++) {
    printf("%d\n", guess);
    if (mood[0] != 'u') fflush(stdout);
    if (scanf("%19s", reply) < 1 && mood[0] == 'w') abort();
    while (mood[0] == 's') reply[0]++;
    if (reply[0] == 'y') return 0;
  }
}
"""


def test_a_checker_rules_by_its_exit_status(folder):
    wanted = {"0": "AC", "1": "WA", "2": "WA", "3": "FAIL", "assert": "WA", "raise": "FAIL", "abort": "FAIL"}
    wanted |= {"-1": "WA", "127": "FAIL"}
    folder.write({"a.py": "print('printed')", "check.py": CHECKER})
    folder.cases(**{name: (name, "wanted") for name in wanted})
    results = folder.results("a.py", "--checker", "check.py")
    assert verdicts(results) == wanted
    assert results["1"]["message"] == "the checker says: because"


def test_a_checker_that_does_not_compile_is_not_the_solutions_fault(folder):
    folder.write({"a.py": "", "check.c": "?", "test/a/problem.json": '{"checker": "check.c"}'})
    report = folder.report("test", "a.py")
    assert report["verdict"] == "FAIL" and "the checker" in report["error"]


def test_interaction(folder):
    wanted = {"good": "AC", "wrong": "WA", "stubborn": "WA", "quit": "WA", "crash": "RE", "unflushed": "TLE"}
    folder.write({"a.c": GUESSER, "judge.c": INTERACTOR})
    folder.cases(broken="broken", **{mood: mood for mood in wanted})
    results = folder.results("a.c", "--interactor", "judge.c", "-t", 1, "-j", 4)
    assert verdicts(results) == wanted | {"broken": "FAIL"}
    said = [(line["from"][0], line["text"]) for line in results["good"]["transcript"]]
    assert said == [("i", "good"), ("s", "1"), ("i", "no"), ("s", "2"), ("i", "yes")]
    assert [name for name, case in results.items() if "flush" in case["hint"]] == ["unflushed"]
    shown = folder.run("test", "a.c", "--interactor", "judge.c", "--case", "wrong")[1]
    assert "out of range" in shown and "< wrong\n       > -1" in shown
