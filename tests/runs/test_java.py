"""Java with no settings, through a real JDK."""

from pathlib import Path

import pytest

from kyopro.languages.java.classes import classes_in
from kyopro.languages.known import LANGUAGES
from support.contest_folder import verdicts
from support.tools import require

pytestmark = pytest.mark.slow

START = "import java.util.*;\n"
MAIN = "public static void main(String[] args) {\n Scanner in = new Scanner(System.in);\n"
SUM = f"{START}public class Main {{\n{MAIN} System.out.println(in.nextLong() + in.nextLong());\n}}\n}}\n"
FAULTS = f"""{START}class Lazy {{ static int value = 1 / Integer.parseInt("0"); }}
public class Solver {{
static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}
static Object kept;
{MAIN}String fault = in.next();
if (fault.equals("list")) new ArrayList<Integer>().get(3);
if (fault.equals("thread")) new Thread(() -> args[5].length()).start();
if (fault.equals("static")) kept = Lazy.value;
if (fault.equals("deep")) System.out.println(depth(1000000));
if (fault.equals("endless")) depth(-1);
if (fault.equals("garbage")) {{ for (int i = 0; i < 2000; i++) kept = new long[1 << 16];
  System.out.printf("%.1fé", 0.5); }}
}}
}}
"""


@pytest.fixture(autouse=True)
def _needs_java(folder):
    require("javac")
    folder.write({"kyopro.toml": "time_limit = 30\n"})


@pytest.mark.parametrize(
    ("text", "stem", "main"),
    [
        ("class A {} public final class B { public static void main(String[] a) {} }", "B", "B"),
        ("public class Lib {} class Run { static public void main(String... a) {} }", "Lib", "Run"),
        ("// public class X {\nclass A { char c = '{'; String s = \"}\"; void main(String[] a) {} }", "Main", "A"),
        ("class A { Object o = A.class; public static class B { void main(String a[]) {} } }", "Main", "A$B"),
        ("class T { void main(String[] a) {} } class Main { void main(String[] a) {} }", "Main", "Main"),
        ("class Task { void main() {} } class Z { int record; void main(String[] a) {} }", "Main", "Z"),
        ("package a.b; record P(int x) {} public class Q { void main(String[] a) {} }", "Q", "a.b.Q"),
        ("int n; void main() { IO.println(n); }", "Main", "Main"),
        ("public class Q { void solve() {} }", "Q", None),
    ],
)
def test_class_names(text, stem, main):
    assert classes_in(text) == (stem, main)


def test_any_file_name_builds_once_and_is_submitted_as_it_is(folder):
    folder.write({"A 和.java": SUM.replace("\n", "\r\n").encode("utf-16"), "Main.java": "broken"})
    folder.cases(one=("3 4", "7"))
    before = folder.files()
    reports = [folder.report("test", "A 和.java") for _ in range(2)]
    assert [(it["verdict"], it["compile"]["cached"]) for it in reports] == [("AC", False), ("AC", True)]
    assert folder.files() == before and folder.run("bundle", "A 和.java")[:2] == (0, SUM)


def test_atcoder_gets_only_a_class_named_main(folder):
    folder.write({"a.java": SUM.replace("Main", "A")})
    assert folder.run("bundle", "a.java")[0] == 0
    folder.write({"test/a/problem.json": '{"url": "https://atcoder.jp/contests/abc1/tasks/abc1_a"}'})
    status, text, message = folder.run("bundle", "a.java")
    assert (status, text) == (1, "") and "class Main" in message


def test_crashes_are_placed_and_the_stack_and_heap_suffice(folder):
    folder.write({"a.java": FAULTS})
    folder.cases(list=("list", "1"), thread=("thread", "1"), static=("static", "1"))
    folder.cases(deep=("deep", "1000000"), garbage=("garbage", "0.5é"), endless=("endless", "1"))
    results = folder.results("a.java", "-m", 256)
    endless = results.pop("endless")
    assert (endless["verdict"], endless["finding"]["line"]) == ("MLE", 4)
    assert verdicts(results) == {"list": "RE", "thread": "WA", "static": "RE", "deep": "AC", "garbage": "AC"}
    assert [results[name]["finding"]["line"] for name in ("list", "thread", "static")] == [9, 10, 2]
    assert results["static"]["finding"]["message"] == "ArithmeticException: / by zero"


def test_the_last_cause_is_the_fault():
    stderr = (
        'Caused by: debug output\nException in thread "main" java.lang.ExceptionInInitializerError\n'
        "\tat Main.main(Main.java:3)\nCaused by: java.lang.ArithmeticException: / by zero\n"
        "\tat java.base/java.lang.Math.floorDiv(Math.java:1)\n\tat Table.<clinit>(Main.java:8)\n\t... 1 more\n"
    )
    assert LANGUAGES["java"].read_crash(stderr, Path("a.java"), False) == ("ArithmeticException: / by zero", (8,))


def test_a_compile_error_is_at_its_column(folder):
    folder.write({"a.java": SUM.replace("in.nextLong() +", '"é" + missing +')})
    folder.cases(one="1")
    error = folder.report("test", "a.java")["compile"]["diagnostics"][0]
    assert (error["file"], error["line"], error["column"]) == (str(folder.path / "a.java"), 5, 27)


def test_stress_with_helpers_that_are_all_named_main(folder):
    generator = SUM.replace("in.nextLong() + in.nextLong()", '"2000000000 2000000000"')
    folder.write({"a.java": SUM.replace("nextLong", "nextInt"), "test/a/gen.java": generator})
    folder.run("new", "brute", "a.java")
    brute = folder.path / "test/a/brute.java"
    brute.write_text(brute.read_text().replace("nextInt", "nextLong"))
    assert folder.report("stress", "a.java", "-n", 1)["verdict"] == "WA"


@pytest.mark.parametrize(
    "table",
    [
        'compile = "javac -d {build} {source}"\nrun = "java -Dsum=7 -cp {build} Main"',
        'run = "java -Dsum=7 {source}"',
        'compile = "-Xlint"\nrun = "-Dsum=7"',
    ],
)
def test_a_table_of_the_users(folder, table):
    text = SUM.replace("public class", "class").replace("in.nextLong() + in.nextLong()", 'System.getProperty("sum")')
    folder.write({"a.java": text, "kyopro.toml": f"time_limit = 30\n[languages.java]\n{table}\n"})
    folder.cases(one=("", "7"))
    assert folder.report("test", "a.java")["verdict"] == "AC"


def test_the_template_runs(folder):
    folder.write({"a.java": ""})
    template = folder.run("expand", "a.java")[1]
    folder.write({"a.java": template.replace("out.flush", "out.println(nextInt() + nextLong()); out.flush")})
    folder.cases(one=("3\n\n4", "7"))
    assert folder.report("test", "a.java")["verdict"] == "AC"
