"""Rust with no settings, through a real rustc and Cargo."""

from pathlib import Path

import pytest

from kyopro.base.errors import KyoproError
from kyopro.languages.known import LANGUAGES
from support.contest_folder import verdicts
from support.tools import require

pytestmark = pytest.mark.slow

READ = "let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();"
# `try_into` needs no import from edition 2021 on.
DOUBLE = f"""fn main() {{
{READ} let n: u32 = line.trim().parse::<i64>().unwrap().try_into().unwrap();
println!("{{}}", 2 * n);
}}
"""
FAULTS = f"""fn depth(n: u64) -> u64 {{ if n == 0 {{ 0 }} else
{{ unsafe {{ std::ptr::read_volatile(&depth(n - 1)) + 1 }} }} }}
fn main() {{
{READ} let line = line.trim(); let size = line.len();
if line == "index" {{ println!("{{}}", vec![1][size]); }}
if line == "wrap" {{ println!("{{}}", size as i32 * 1000000000); }}
if line == "capacity" {{ println!("{{:?}}", vec![1u64; usize::MAX - size]); }}
if line == "deep" {{ println!("{{}}", depth(3000000)); }}
}}
"""
PACKAGE = '[package]\nname = "{}"\nversion = "0.1.0"\nedition = "2021"\n'


@pytest.fixture(autouse=True)
def _needs_rust(folder):
    require("cargo")
    folder.write({"kyopro.toml": "time_limit = 30\n"})


def test_any_file_name_builds_once_until_a_module_changes(folder):
    folder.write(
        {"A Two.1.rs": f"mod factor;\n{DOUBLE.replace('2 *', 'factor::K *')}", "factor.rs": "pub const K: u32 = 2;"}
    )
    folder.cases(one=("21", "42"))
    before = folder.files()
    reports = [folder.report("test", "A Two.1.rs") for _ in range(2)]
    assert [(it["verdict"], it["compile"]["cached"]) for it in reports] == [("AC", False), ("AC", True)]
    assert reports[0]["compile"]["text"] == ""
    folder.write({"factor.rs": "pub const K: u32 = 3;"})
    assert folder.report("test", "A Two.1.rs")["verdict"] == "WA" and folder.files() == before
    status, _, message = folder.run("bundle", "A Two.1.rs")
    assert status == 1 and "A Two.1.rs:1: `mod factor;`" in message


def test_a_raw_string_that_ends_in_a_backslash_hides_no_module(tmp_path):
    with pytest.raises(KyoproError, match=r"a.rs:2: `mod other;`"):
        LANGUAGES["rust"].check_alone(
            tmp_path / "a.rs", 'const A: &str = r"\\";\nmod other;\nconst B: &str = "";', False
        )


def test_crashes_and_overflows_are_placed_and_the_stack_suffices(folder):
    folder.write({"a.rs": FAULTS.encode("utf-16")})
    folder.cases(
        index=("index", "1"), wrap=("wrap", "4000000000"), capacity=("capacity", "1"), deep=("deep", "3000000")
    )
    results = folder.results("a.rs")
    assert verdicts(results) == {"index": "RE", "wrap": "WA", "capacity": "RE", "deep": "AC"}
    assert [results[name]["finding"]["line"] for name in ("index", "capacity")] == [5, 7]
    finding = folder.results("a.rs", "--debug")["wrap"]["finding"]
    assert (finding["line"], finding["message"]) == (6, "attempt to multiply with overflow")


@pytest.mark.parametrize(
    "stderr",
    [
        "thread 'main' panicked at 'it's wrong', src/a.rs:7:5\nnote: run with",
        "thread 'main' panicked at C:\\x y\\a.rs:7:5:\nit's wrong\nnote: run with",
        "\nthread '<unnamed>' (52) panicked at a.rs:7:5:\nit's wrong\n",
    ],
)
def test_the_panics_of_each_version(stderr):
    assert LANGUAGES["rust"].read_crash(stderr, Path("a.rs"), False) == ("it's wrong", (7,))


def test_a_compile_error_is_at_its_column(folder):
    folder.write({"a.rs": 'fn main() {\n    let _ = ("é", missing);\n}\n'})
    folder.cases(one="1")
    error = folder.report("test", "a.rs")["compile"]["diagnostics"][0]
    assert (error["line"], error["column"]) == (2, 19) and "`missing`" in error["message"]


def test_a_package_serves_its_targets_and_their_helpers(folder):
    solution = 'fn main() {\n    let n = fast_in::read();\n    println!("{}", [0, 2, 4][n]);\n}\n'
    folder.write(
        {
            "io/Cargo.toml": PACKAGE.format("fast-in"),
            "io/src/lib.rs": f"pub fn read() -> usize {{ {READ} line.trim().parse().unwrap() }}",
            "abc/Cargo.toml": PACKAGE.format("abc") + '[dependencies]\nfast-in = { path = "../io" }\n',
            "abc/src/bin/a.rs": solution,
            "abc/src/bin/b.rs": "fn main() {\n  missing\n}",
            "abc/src/bin/test/a/1.in": "2",
            "abc/src/bin/test/a/1.out": "4",
            "abc/src/bin/test/b/1.in": "2",
            "abc/src/bin/test/a/gen.rs": 'fn main() { println!("3"); }',
            "abc/src/bin/test/a/brute.rs": solution.replace("[0, 2, 4][n]", "2 * n"),
        }
    )
    reports = [folder.report("test", "abc/src/bin/a.rs") for _ in range(2)]
    assert [(it["verdict"], it["compile"]["cached"]) for it in reports] == [("AC", False), ("AC", True)]
    assert folder.report("test", "abc/src/bin/b.rs")["summary"].startswith("line 2: cannot find value `missing`")
    (case,) = folder.report("stress", "abc/src/bin/a.rs", "-n", 1)["cases"]
    assert (case["verdict"], case["expected"].strip(), case["finding"]["line"]) == ("RE", "6", 3)
    status, text, message = folder.run("bundle", "abc/src/bin/a.rs")
    assert (status, text) == (0, solution) and "the crate fast_in" in message


@pytest.mark.parametrize(
    "table",
    [
        '[languages.rust]\nextensions = ["rs"]\ncompile = "rustc --cfg mine {source} -o {binary}"',
        '[languages.rs]\ncompile = "rustc --cfg mine {source} -o {binary}"',
        '[languages.rust]\ncompile = "--cfg mine --edition 2018"',
    ],
)
def test_a_table_of_the_users(folder, table):
    folder.write({"a.rs": 'fn main() { println!("{}", cfg!(mine)); }', "kyopro.toml": table})
    folder.cases(one=("", "true"))
    assert folder.report("test", "a.rs")["verdict"] == "AC"


def test_the_template_runs(folder):
    folder.write({"a.rs": ""})
    template = folder.run("expand", "a.rs")[1]
    folder.write({"a.rs": template.rstrip()[:-1] + 'println!("{}", read!(i64) + read!(i64)); }'})
    folder.cases(one=("3\n4", "7"))
    assert folder.report("test", "a.rs")["verdict"] == "AC"
