"""The state that the server keeps of a solution: a result belongs to the text that gave it."""

import json

import pytest

from support.lsp_client import RICH, Client
from support.statements import SUM_OF_LIST

DOUBLE = "n = int(input())\nprint(2 * n)\n"
FAILS_ON_LARGE = f"{DOUBLE}assert n < 1000\n"
CASES = {"1.in": "1\n", "1.out": "2\n", "2.in": "2\n", "2.out": "4\n"}
GENERATOR = {"gen.py": "import sys\nprint(10**6 if 'max' in sys.argv else int(sys.argv[1]))\n"}


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    capabilities = RICH | {"experimental": {"kyopro": {"results": True, "state": True}}}
    with Client(tmp_path_factory.mktemp("states"), capabilities) as client:
        yield client


class Problem:
    def __init__(self, client, home):
        self.client, self.home = client, home
        self.folder = client.folder / home
        self.uri = (self.folder / "a.py").as_uri()

    def put(self, files, folder="test/a"):
        (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (self.folder / folder / name).write_text(text)

    def type(self, text, name="a.py"):
        return self.client.open(f"{self.home}/{name}", text)

    def save(self, text, name="a.py"):
        self.put({name: text}, ".")
        return self.type(text, name)

    def do(self, command, *arguments):
        """The state that the server has sent by the time that the command returns."""
        self.client.execute(f"kyopro.{command}", self.uri, *arguments)
        return [it for it in self.client.params_of("kyopro/stateChanged") if it["solution"] == self.uri][-1]

    def next_state(self, wanted):
        def is_wanted(message):
            return message.get("method") == "kyopro/stateChanged" and wanted(message["params"])

        return self.client.wait_for(is_wanted, past=False)["params"]

    def ask(self):
        return self.client.request("kyopro/state", {"uri": self.uri})


@pytest.fixture
def problem(plugin, request):
    plugin.received.clear()
    problem = Problem(plugin, request.node.name)
    problem.put(CASES)
    return problem


def cases(state):
    return [it["result"] and it["result"]["verdict"] + ("?" if it["outdated"] else "") for it in state["cases"]]


def test_a_failure_on_the_largest_inputs_stands_until_the_source_changes(problem):
    problem.put(GENERATOR)
    problem.save(FAILS_ON_LARGE)
    assert (problem.ask()["verdict"], problem.ask()["next"]["command"]) == (None, "kyopro.test")
    state = problem.do("test")
    assert (state["verdict"], state["next"]["command"]) == ("AC", "kyopro.bundle")
    assert problem.do("stressMax")["verdict"] == "RE"
    problem.do("setTolerance", "1e-6")
    state = problem.do("test")
    assert (state["verdict"], cases(state), state["next"]) == ("RE", ["AC", "AC"], None)
    assert state["summary"].startswith("it fails on the largest inputs; 2 of 2 passed")

    problem.save(DOUBLE)
    state = problem.do("test")
    assert (state["verdict"], state["next"]["command"]) == ("AC", "kyopro.stressMax")
    assert [(it["name"], it["outdated"]) for it in state["runs"]] == [("test", False), ("max", True)]
    assert not problem.client.params_of("kyopro/runEvent")


def test_an_edit_outdates_the_results_and_an_undo_brings_them_back(problem):
    problem.save(DOUBLE)
    problem.do("test")
    problem.type(DOUBLE + "#")
    assert cases(problem.next_state(lambda state: not state["verdict"])) == ["AC?", "AC?"]
    problem.type(DOUBLE)
    assert cases(problem.next_state(lambda state: state["verdict"])) == ["AC", "AC"]

    problem.save(DOUBLE + "#")
    state = problem.do("test", "2")
    assert (state["verdict"], cases(state)) == (None, ["AC?", "AC"])
    assert state["summary"].startswith("1 of 1 passed") and state["summary"].endswith("1 outdated")


def test_a_result_rests_on_the_modules_its_own_case_and_the_checker(problem):
    problem.save("TWO = 2\n", "mine.py")
    problem.save("import mine\nprint(mine.TWO * int(input()))\n")
    problem.do("test")
    assert cases(problem.do("editCase", "1", None, "3")) == ["AC?", "AC"]
    assert cases(problem.do("test")) == ["WA", "AC"]
    assert problem.do("deleteCase", "1")["verdict"] == "AC"
    problem.put({"checker.py": "pass\n"})
    assert cases(problem.ask()) == ["AC?"]
    problem.do("test")
    problem.type("TWO = 3\n", "mine.py")
    assert cases(problem.next_state(lambda state: not state["verdict"])) == ["AC?"]


def test_a_case_that_failed_once_does_not_turn_green_by_luck(problem):
    mark = problem.folder / "was-run"
    problem.save(f"import os\nif not os.path.exists({str(mark)!r}):\n    exit(1)\n{DOUBLE}")
    assert cases(problem.do("test", "1")) == ["RE", None]
    mark.touch()
    state = problem.do("test")
    assert (state["verdict"], cases(state)) == ("RE", ["RE", "AC"])
    assert "stands until the text changes" in state["cases"][0]["result"]["note"]


def test_a_stress_failure_is_its_cases_result_and_goes_with_that_case(problem):
    problem.put(GENERATOR | {"brute.py": DOUBLE})
    problem.save("n = int(input())\nprint(2 * min(n, 2))\n")
    problem.do("test")
    state = problem.do("stress")
    assert (state["verdict"], cases(state), state["runs"][0]["cases"]) == ("WA", ["AC", "AC", "WA"], [])
    assert problem.do("deleteCase", "stress-1")["verdict"] == "AC"


def test_a_stopped_stress_test_says_how_far_it_got(problem):
    problem.put(GENERATOR | {"brute.py": DOUBLE})
    problem.save(DOUBLE)
    run = problem.client.start("workspace/executeCommand", {"command": "kyopro.stress", "arguments": [problem.uri]})
    problem.next_state(lambda state: state["runs"] and state["runs"][0].get("iterations"))
    problem.type(DOUBLE + "#")
    assert next_command(problem.next_state(lambda state: "before your last edit" in state["summary"])) == "cancel"
    problem.client.start("workspace/executeCommand", {"command": "kyopro.cancel"})
    problem.client.finish(run)
    (stopped,) = problem.ask()["runs"]
    assert (stopped["running"], stopped["verdict"]) == (False, None) and "with no failure" in stopped["summary"]


def test_a_compile_error_holds_only_for_its_text(problem):
    problem.save("def (\n")
    assert problem.do("test")["verdict"] == "CE"
    problem.type(DOUBLE)
    assert problem.next_state(lambda state: not state["verdict"])["runs"][0]["outdated"]


def test_a_damaged_problem_still_has_a_state_that_says_why(problem):
    problem.put({"problem.json": "{"})
    problem.save(DOUBLE)
    state = problem.do("test")
    assert state["verdict"] == "FAIL" and "not valid JSON" in state["summary"]


def test_the_contests_other_problems_show_this_ones_verdict_after_it_is_closed(problem):
    for stem in "ab":
        problem.put({"problem.json": json.dumps({"name": stem, "received": {}, "contest": "c"})}, f"test/{stem}")
    other = problem.save(DOUBLE, "b.py")
    problem.client.request("kyopro/state", {"uri": other})
    problem.save(DOUBLE)
    problem.do("test")
    problem.client.notify("textDocument/didClose", {"textDocument": {"uri": problem.uri}})
    assert [it["verdict"] for it in problem.client.request("kyopro/state", {"uri": other})["problems"]] == ["AC", None]


def test_a_doubtful_failure_is_not_saved_and_goes_once_the_guess_is_confirmed(problem):
    samples = {"1.in": "4\n3 1 4 9\n", "1.out": "17\n", "2.in": "3\n10 20 5\n", "2.out": "35\n"}
    problem.put(samples | {"brute.py": SUM_OF_LIST})
    problem.save("input()\nprint(sum(set(map(int, input().split()))))\n")
    problem.do("test")
    state = problem.do("stress")
    assert cases(state) == ["AC", "AC"] and "that input may be invalid" in state["summary"]
    (confirm,) = [it for it in state["runs"][0]["actions"] if it["command"] == "kyopro.confirmGuess"]
    state = problem.do("confirmGuess", *confirm["arguments"])
    assert (state["verdict"], state["runs"][0]["outdated"]) == ("AC", True)
    assert "distinct(a)" in problem.do("keepInput")["cases"][2]["invalid"]


def test_constraints_with_a_mistake_are_still_listed_and_opened(problem):
    problem.put({"constraints.txt": "input n\n1 <= \n"})
    problem.save(DOUBLE)
    state = problem.do("openConstraints")
    assert state["constraints"]["error"].startswith("line 2") and len(state["cases"]) == 2
    assert problem.client.params_of("window/showDocument")[-1]["uri"].endswith("constraints.txt")


def test_looking_at_other_files_loses_no_result(problem):
    problem.save(DOUBLE)
    problem.do("test")
    problem.put({"notes.md": "", "mine.hpp": ""} | {f"p{number}.c": "" for number in range(60)}, ".")

    def state_of(name):
        return problem.client.request("kyopro/state", {"uri": (problem.folder / name).as_uri()})

    assert state_of("notes.md") is None and state_of("mine.hpp") is None
    assert all(state_of(f"p{number}.c") for number in range(60))
    assert problem.ask()["verdict"] == "AC"


def next_command(state):
    return state["next"] and state["next"]["command"].removeprefix("kyopro.")


def test_the_next_steps_lead_from_the_statement_over_the_largest_inputs_to_the_judge(problem):
    problem.put({"problem.json": json.dumps({"url": "https://example.com/a"})})
    problem.save(DOUBLE)
    assert next_command(problem.ask()) == "statement"
    problem.put({"constraints.txt": "input n\n1 <= n <= 100\n"})
    assert next_command(problem.ask()) == "test"
    assert next_command(problem.do("test")) == "stressMax"
    assert next_command(problem.do("stressMax")) == "submit"
    state = problem.do("submit")
    assert (state["verdict"], state["next"]) == ("AC", None) and state["summary"].startswith("bundled for you to paste")
    problem.type(DOUBLE + "#")
    assert problem.next_state(lambda state: not state["verdict"])["summary"] == "the results are outdated"


def test_a_stress_test_asks_for_the_brute_force_until_it_is_written(problem):
    problem.save(in_main := "def main():\n    print(2 * int(input()))\nmain()\n")
    problem.do("test")
    problem.do("new", "gen")
    for _ in range(2):
        state = problem.do("stress")
        assert (state["verdict"], next_command(state)) == ("AC", "stress") and "brute.py" in state["next"]["text"]
        opened = problem.client.params_of("window/showDocument")[-1]
        assert opened["uri"].endswith("brute.py") and opened["selection"]["start"] == {"line": 0, "character": 11}
    assert next_command(problem.do("test")) == "bundle"

    problem.save(in_main + "def (\n", "test/a/brute.py")
    state = problem.do("stress")
    assert (state["verdict"], next_command(state)) == (None, "stress")
    assert state["summary"].startswith("there is no verdict in the stress test")


def test_a_key_typed_after_the_save_outdates_the_run_and_does_not_stop_it(problem):
    problem.save(DOUBLE)
    problem.type("print(0)\n")
    state = problem.do("test")
    assert (state["verdict"], cases(state)) == (None, ["AC?", "AC?"])
    problem.type(DOUBLE)
    assert problem.next_state(lambda state: state["verdict"])["verdict"] == "AC"


def test_only_a_web_page_is_offered_as_the_problems_page(problem):
    problem.put({"problem.json": json.dumps({"url": "file:///home/me/run.sh"})})
    problem.save(DOUBLE)
    assert problem.ask()["url"] is None
