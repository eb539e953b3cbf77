import gzip
import json
import os
from concurrent.futures import ThreadPoolExecutor

import msgpack
import pytest

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.problem.case_edits import edit_case
from kyopro.problem.cases import add_case, find_cases, find_problem
from kyopro.problem.official.opening import open_tests
from kyopro.problem.receiving.moving import move_cases
from kyopro.problem.solution import Solution

CPH = {"url": "https://example.com/1", "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "1", "output": "2"}]}


CPH_NG = {"stdin": {"data": "1"}, "answer": {"useFile": False, "data": "2"}}


def cph_ng(**table):
    return gzip.compress(json.dumps(table).encode())


def contents(source, directory=None):
    cases = open_tests(directory, Solution(source, Settings()), None).cases if directory else find_cases(source)
    return {case.name: (case.read_input(), case.read_expected()) for case in cases}


@pytest.mark.parametrize(
    "files",
    [
        {"test/a+b/x.in": "1", "test/a+b/x.out": "2"},
        {"test/sample-1.in": "1", "test/sample-1.out": "2", "test/._sample-1.in": "\0"},
        {"tests/1.IN": "1", "tests/1.OUT": "2"},
        {"a+b_input0.txt": "1", "a+b_output0.txt": "2", "b_input0.txt": "9"},
        {"a+b_1.in": "1", "a+b_1.ans": "2", "a+b_2_1.in": "9"},
        {"a+b.testcases": msgpack.packb({0: {"input": "1", "output": "2"}})},
        {"a+b.testcases": msgpack.packb([{"input": "1", "output": "2"}])},
        {".cph-ng/a+b.cpp.bin": cph_ng(testcases={"x": CPH_NG, "y": CPH_NG | {"isDisabled": True}})},
        {".cph-ng/a+b.cpp.bin": cph_ng(tcs={"x": CPH_NG, "y": CPH_NG}, tcOrder=["x"], timeLimit=1000)},
        {".cph-ng/a+b.cpp.bin": cph_ng(tcs=[CPH_NG | {"stdin": {"path": "big"}}]), ".cph-ng/big": "1"},
        {"in_1.txt": "1", "out_1.txt": "2"},
        {".cph/.a+b.cpp_0123abcd.prob": json.dumps(CPH).encode("utf-16"), ".cph/.b.cpp_0123abcd.prob": "?"},
    ],
)
def test_every_layout_is_read_even_after_a_rename(folder, files):
    folder.write({f"old [1]/{name}": content for name, content in files.items()})
    renamed = (folder.path / "old [1]").rename(folder.path / "new [2]")
    assert list(contents(renamed / "a+b.cpp").values()) == [(b"1\n", b"2\n")]


def test_cph_ng_keeps_a_subfolders_problems_at_the_root(folder):
    folder.write({".cph-ng/abc/a.cpp.bin": cph_ng(testcases={"x": CPH_NG}, overrides={"timeLimitMs": 500})})
    assert contents(folder.path / "abc/a.cpp") == {"cph-ng-1": (b"1\n", b"2\n")}
    assert find_problem(folder.path / "abc/a.cpp").time_limit == 0.5


@pytest.mark.parametrize("name", ["a.testcases", ".cph-ng/a.cpp.bin"])
@pytest.mark.parametrize("data", [b"", b"text", cph_ng(tcs=[1]), cph_ng(tcs=[])[:-9], msgpack.packb({0: {"input": 5}})])
def test_another_tools_damaged_file_is_named(folder, name, data):
    folder.write({name: data})
    with pytest.raises(KyoproError, match="may be damaged"):
        find_cases(folder.path / "a.cpp")


def test_cases_come_in_natural_order_with_names_of_their_own(folder):
    folder.write(dict.fromkeys(["test/10.in", "test/2.in", "test/sample-1.in", "test/a/2.in", "test/b/3.in"], ""))
    assert list(contents(folder.path / "a.cpp")) == ["sample-1", "2", "10", "a/2"]
    assert list(contents(folder.path / "a.cpp", folder.path / "test/b")) == ["3"]


def test_a_received_problem_does_not_take_the_folders_cases(folder):
    folder.write({"test/1.in": "", "test/a/sample-1.in": "", "test/a/problem.json": '{"received": {}}'})
    assert list(contents(folder.path / "a.cpp")) == ["sample-1"]


def test_an_output_that_another_tool_left_blank_is_not_expected(folder):
    folder.write({"a_1.in": "1", "a_1.ans": "", "test/x.in": "1", "test/x.out": ""})
    assert contents(folder.path / "a.cpp") == {"x": (b"1\n", b""), "a_1": (b"1\n", None)}


def test_our_limits_win_over_those_of_cphs_newest_file(folder):
    folder.write({".cph/.a.cpp_1.prob": json.dumps(CPH), ".cph/.a.cpp_2.prob": "{}"})
    os.utime(folder.path / ".cph/.a.cpp_2.prob", (1, 1))
    folder.write({"test/a/problem.json": '\ufeff{"memory_limit": 32}'})
    problem = find_problem(folder.path / "a.cpp")
    assert (problem.time_limit, problem.memory_limit, problem.url) == (1.5, 32, CPH["url"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"time_limit": 2,\n}', r"problem.json:\d:\d+: not valid JSON"),
        ("[]", "a JSON object is expected"),
        ('{"time_limit": "2 s"}', "time_limit must be a number"),
        ('{"time_limit": NaN}', "time_limit must be a number"),
        ('{"timelimit": 1}', "did you mean time_limit"),
        ('{"input_file": "../x"}', "no folder"),
        ('{"version": 2}', "newer kyopro"),
    ],
)
def test_a_bad_problem_file_is_explained(folder, text, message):
    folder.write({"test/a/problem.json": text})
    with pytest.raises(KyoproError, match=message):
        find_problem(folder.path / "a.cpp")


def test_cases_added_at_once_overwrite_nothing(folder):
    source = folder.path / "a.cpp"
    folder.write({"test/a/custom-1.out": "mine"})
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: add_case(source, b"%d\n" % number, b"%d\n" % number), range(16)))
    assert sorted(contents(source).values()) == sorted((b"%d\n" % number,) * 2 for number in range(16))
    assert (folder.path / "test/a/custom-1.out").read_text() == "mine"
    assert len(folder.files()) == 34


@pytest.mark.parametrize("files", [("a_1.in", "a_1.ans"), ("a_1.in", "a_1.out"), ("a_input1.txt", "a_output1.txt")])
def test_a_blank_output_of_another_tool_can_be_filled_in(folder, files):
    folder.write(dict.fromkeys(files, ""))
    source = folder.path / "a.cpp"
    edit_case(Solution(source, Settings()), find_cases(source)[0].name, None, b"2")
    assert list(contents(source).values()) == [(b"", b"2\n")] and (folder.path / files[1]).read_text() == "2\n"


def test_a_key_that_is_like_no_setting_is_only_warned_of(folder):
    folder.write({"test/a/problem.json": '{"contestId": 1, "versions": []}'})
    assert len(find_problem(folder.path / "a.cpp").warnings) == 2


def test_a_folder_that_cannot_be_read_is_named(folder):
    (folder.path / "tests").symlink_to("tests")
    with pytest.raises(KyoproError, match="tests: cannot read"):
        find_cases(folder.path / "a.cpp")


def test_a_rename_leaves_the_cases_that_cph_ng_keeps_above_the_folder(folder):
    folder.write({".cph-ng/abc/a.cpp.bin": cph_ng(tcs=[CPH_NG]), "abc/b.cpp": "", "abc/test/a/1.in": "1"})
    assert move_cases(folder.path / "abc/a.cpp", folder.path / "abc/b.cpp")
    assert list(contents(folder.path / "abc/b.cpp")) == ["1"]
