import stat
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.settings import Settings
from kyopro.problem.official import archives
from kyopro.problem.official.opening import open_tests
from kyopro.problem.solution import Solution
from support.archives import write_zip

LAYOUTS = [
    ("in/{}.txt", "out/{}.txt"),
    ("in/{}", "out/{}"),
    ("in/{}.in", "out/{}.in"),
    ("in/{}.in", "out/{}.out"),
    ("in/max_out_{}.txt", "out/max_out_{}.txt"),
    ("Input/input{}.txt", "Output/output{}.txt"),
    ("input/{}.in", "input/{}.out"),
    ("{}.in", "{}.out"),
    ("all_in_{}.in", "all_in_{}.ans"),
    ("{}", "{}.a"),
    ("TEST{}/SUM.INP", "TEST{}/SUM.OUT"),
    ("Sum{}.INP", "sum{}.out"),
    ("sum.in.{}a", "sum.out.{}a"),
    ("{}.in.txt", "{}.out.txt"),
    ("input{}.txt", "output{}.txt"),
]


def opened(tmp_path, name, source="a.py"):
    return open_tests(tmp_path / name, Solution(tmp_path / source, Settings()), tmp_path / "scratch")


def texts(tests):
    return [(case.read_input().strip(), (case.read_expected() or b"none").strip()) for case in tests.cases]


@pytest.mark.parametrize("place", ["tests", "tests.zip"])
@pytest.mark.parametrize("wrapper", ["", "abc/download/"])
@pytest.mark.parametrize("layout", LAYOUTS, ids=" ".join)
def test_every_layout_gives_the_same_cases(folder, layout, wrapper, place):
    files = {wrapper + name.format(n): f"{role} {n}" for n in (10, 2) for name, role in zip(layout, "qa", strict=True)}
    files |= {"__MACOSX/._1.in": "junk", f"{wrapper}.DS_Store": "junk"}
    folder.write({f"tests/{name}": text for name, text in files.items()})
    write_zip(folder.path / "tests.zip", files)
    tests = opened(folder.path, place)
    assert (texts(tests), tests.notes) == ([(b"q 2", b"a 2"), (b"q 10", b"a 10")], ())


def test_a_folder_of_inputs_finds_the_answers_beside_it(folder, monkeypatch):
    folder.write({"tests/in/1.in": "q", "tests/out/1.out": "a", "tests/2.in": "another"})
    assert texts(opened(folder.path, "tests/in")) == [(b"q", b"a")]
    monkeypatch.chdir(folder.path / "tests/in")
    assert texts(opened(type(folder.path)(), ".")) == [(b"q", b"a")]


def test_files_that_look_like_cases_and_are_not_read_are_named(tmp_path):
    names = ["in/1.txt", "out/1.txt", "out/2.txt", "3.ans", "04", "05.a", "answer_6.dat", "README.md", "7.in"]
    write_zip(tmp_path / "t.zip", dict.fromkeys(names, "x"))
    tests = opened(tmp_path, "t.zip")
    assert [case.name for case in tests.cases] == ["1", "7"]
    named = [note.partition(" is not read")[0] for note in tests.notes]
    assert sorted(named) == sorted(str(tmp_path / "t.zip" / it) for it in names[2:7])


def test_one_problem_is_chosen_from_a_contest(tmp_path):
    write_zip(tmp_path / "t.zip", {f"abc/{it}/{kind}/1.txt": it for it in "AB" for kind in ("in", "out")})
    for number, (path, source) in enumerate([("t.zip", "b.py"), ("t.zip", "B_Title.py"), ("t.zip/abc/B", "x.py")]):
        tests = open_tests(tmp_path / path, Solution(tmp_path / source, Settings()), tmp_path / str(number))
        assert texts(tests) == [(b"B", b"B")]
    with pytest.raises(KyoproError, match=r"holds 2 problems; name one, such as .*t\.zip.abc.A"):
        opened(tmp_path, "t.zip", "main.py")


def test_the_cases_of_other_solutions_are_left_out(folder):
    folder.write({"a.py": "", "b.py": "", "test/a/1.in": "ours", "test/b/1.in": "theirs", "b_input0.txt": "theirs"})
    assert texts(opened(folder.path, ".")) == [(b"ours", b"none")]


def test_a_zip_inside_a_zip_is_a_group(tmp_path):
    write_zip(tmp_path / "inner.zip", {"1.in": "q", "1.out": "a"})
    write_zip(tmp_path / "t.zip", {"small.zip": (tmp_path / "inner.zip").read_bytes(), "large/1.in": "r"})
    assert [(case.name, case.group) for case in opened(tmp_path, "t.zip").cases] == [
        ("large/1", "large"),
        ("small/1", "small"),
    ]


@given(st.lists(st.sampled_from(["..", "/", "\\", "a", "C:", ".", "1.in"]), min_size=1, max_size=7).map("".join))
def test_no_name_leads_out_of_the_scratch_folder(tmp_path_factory, name):
    home = tmp_path_factory.mktemp("zip")
    write_zip(home / "t.zip", {name: "x"})
    scratch = home / "a" / "b" / "scratch"
    try:
        archives.unpack(home / "t.zip", scratch)
    except KyoproError as error:
        assert "t.zip" in str(error)
    assert {path for path in home.rglob("*") if path.is_file() and scratch not in path.parents} <= {
        home / "t.zip",
        scratch,
    }


def test_a_link_is_followed_only_to_another_member(tmp_path):
    (tmp_path / "secret").write_text("secret")
    write_zip(tmp_path / "t.zip", {"g1/1.in": "q"})
    with zipfile.ZipFile(tmp_path / "t.zip", "a") as archive:
        for name, target in {"g2/1.in": "../g1/1.in", "g2/2.in": "../../secret", "g2/3.in": "3.in"}.items():
            link = zipfile.ZipInfo(name)
            link.external_attr = stat.S_IFLNK << 16
            archive.writestr(link, target)
    tests = opened(tmp_path, "t.zip")
    assert texts(tests) == [(b"q", b"none")] * 2 and len(tests.notes) == 2


def test_the_size_limit_holds_for_nested_zips_together(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 15_000)
    write_zip(tmp_path / "inner.zip", {"1.in": "0" * 10_000})
    write_zip(tmp_path / "t.zip", dict.fromkeys(("a.zip", "b.zip"), (tmp_path / "inner.zip").read_bytes()))
    with pytest.raises(LimitError):
        archives.unpack(tmp_path / "t.zip", tmp_path / "scratch")
    assert len(list(tmp_path.glob("scratch/*/1.in"))) == 1


@pytest.mark.parametrize("kept", [0, 10, -10])
def test_a_download_that_was_cut_short_is_refused(tmp_path, kept):
    write_zip(tmp_path / "t.zip", {"1.in": "q"})
    (tmp_path / "t.zip").write_bytes((tmp_path / "t.zip").read_bytes()[:kept])
    with pytest.raises(KyoproError, match="whole zip"):
        opened(tmp_path, "t.zip")
