import re

import psutil

from support.companion import free_port, post, problem
from support.neovim import neovim
from support.programs import output_of
from support.statements import LIST_PROBLEM, PAGE_WITH_AN_UNREAD_SENTENCE, SUM_OF_LIST
from support.terminal import wait_until
from support.tools import SCRIPTS, require

DOUBLE = "print(1)\nprint(7, int(input()) * 2)\n"


def put_cases(nvim):
    for name, given in (("two", 2), ("three", 3)):
        nvim.put(f"test/a/{name}.in", f"{given}\n")
        nvim.put(f"test/a/{name}.out", f"1\n7 {given**2}\n")


def wait_for_results(nvim, text):
    nvim.wait_until(lambda: text in nvim.results)


def test_results_show_a_diff_and_rerun_the_edited_buffer(nvim):
    put_cases(nvim)
    nvim.open("a.py", DOUBLE)
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "WA   a.py: 1 of 2 passed")
    assert "    1   1\n    2 - 7 9\n    2 + 7 6\n" in nvim.results + "\n"
    assert nvim.text == DOUBLE

    nvim.type("<C-w>w/three<CR>d")
    assert [window.buffer[:] for window in nvim.remote.current.tabpage.windows] == [["1", "7 9"], ["1", "7 6"]]
    nvim.type("q<C-w>w:%s/[*]/**/<CR>")
    wait_for_results(nvim, "WA   three  outdated")
    assert "2 + 7 6" in nvim.results
    nvim.type("<C-w>wgg/three<CR>R")
    wait_for_results(nvim, "AC   three")
    assert nvim.results.startswith("a.py: 1 of 1 passed") and "AC   two  outdated" in nvim.results
    nvim.type("r")
    wait_for_results(nvim, "AC   a.py: 2 of 2 passed")
    assert nvim.results.splitlines()[2:5] == [
        "  ▸ Bundle  B or :KyoproBundle",
        "  ▸ Time the largest inputs  m or :KyoproStressMax",
        "  ▸ Search for a failing input  s or :KyoproStress",
    ]
    nvim.type("q")
    assert nvim.results == ""
    nvim.command("KyoproResults")
    assert "2 of 2 passed" in nvim.results


def test_a_case_is_added_filled_in_and_run_without_saving(nvim):
    nvim.open("a.py", DOUBLE)
    nvim.command("KyoproAddCase")
    nvim.wait_until(lambda: nvim.remote.current.buffer.name.endswith(".in"))
    nvim.type("i5<Esc><C-w>li1<CR>7 10<Esc>:KyoproTest<CR>")
    wait_for_results(nvim, "AC   a.py: 1 of 1 passed")


def test_a_compile_error_is_a_diagnostic_and_a_link(nvim):
    put_cases(nvim)
    nvim.open("a.c", "int main() {\n  return missing;\n}\n")
    nvim.command("KyoproTest")
    wait_for_results(nvim, "CE   a.c: line 2: ")
    nvim.wait_until(lambda: [it["lnum"] for it in nvim.lua("return vim.diagnostic.get(0, { severity = 1 })")] == [1])
    nvim.type("<C-w>w/error:<CR><CR>")
    assert (nvim.line, nvim.remote.current.window.cursor[1]) == ("  return missing;", 9)
    nvim.type("cw0<Esc>")
    nvim.wait_until(lambda: re.search("CE .*line 2: .* outdated", nvim.results))


def test_a_code_lens_saves_and_runs(nvim):
    put_cases(nvim)
    nvim.open("a.py", DOUBLE)
    nvim.type(":%s/[*]/**/<CR>")
    nvim.lua("""
      local select = vim.ui.select
      vim.ui.select = function(items, options, choose)
        vim.ui.select = select
        choose(vim.iter(items):find(function(it) return options.format_item(it):match('^Run') end))
      end""")
    nvim.type("gg")
    nvim.lua("vim.lsp.codelens.run()")
    wait_for_results(nvim, "2 of 2 passed")


def test_code_lenses_are_kept_fresh_and_a_closed_buffer_gets_none(nvim):
    nvim.open("a.py", DOUBLE)
    nvim.wait_until(lambda: "Add case" in nvim.lenses)
    # The wait lets timers fire and holds back their callbacks, as a busy Neovim does.
    nvim.lua("vim.cmd('normal! x'); vim.wait(300, nil, 10, true); vim.cmd('bwipeout!')")
    nvim.open("b.py", DOUBLE)
    nvim.command("KyoproAddCase")
    nvim.wait_until(lambda: nvim.remote.current.buffer.name.endswith(".in"))
    nvim.command("buffer b.py")
    nvim.wait_until(lambda: "Run 1 test" in nvim.lenses)


def test_the_results_and_their_keys_follow_the_solution(nvim):
    put_cases(nvim)
    nvim.put("test/b/1.in", "1\n")
    nvim.put("b.py", DOUBLE)
    nvim.open("a.py", DOUBLE)
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "a.py: 1 of 2 passed")
    nvim.type(":edit b.py<CR>")
    wait_for_results(nvim, "b.py: the cases have not been run")
    nvim.type(":edit test/a/two.in<CR>")
    wait_for_results(nvim, "a.py: 1 of 2 passed")
    nvim.type(":edit b.py<CR><C-w>wr")
    wait_for_results(nvim, "RAN  b.py")


def test_stress_shows_progress_lets_one_type_and_can_be_cancelled(nvim):
    nvim.put("test/a/gen.py", "import sys\nprint(sys.argv[1])\n")
    nvim.put("test/a/brute.py", DOUBLE)
    nvim.put("square.py", DOUBLE.replace("*", "**"))
    nvim.open("a.py", DOUBLE)
    nvim.command("KyoproStress")
    nvim.wait_until(lambda: re.search(r"[1-9]\d* inputs.* in ", nvim.results))
    nvim.type("Go[rand]<F2><Esc>")
    assert nvim.line.isdigit()
    server = psutil.Process(nvim.lua("return require('kyopro.client').process().pid"))
    started = server.children(recursive=True)
    nvim.type("uu<C-w>w/▸ Stop<CR><CR>")
    wait_for_results(nvim, "Stress: stopped after")
    nvim.wait_until(lambda: not any(map(is_alive, started)))

    nvim.command("KyoproStress test/a/gen.py square.py")
    wait_for_results(nvim, "WA   Stress: seed ")


def test_stress_from_an_unsaved_generator_tests_the_solution(nvim):
    put_cases(nvim)
    nvim.put("test/a/brute.py", DOUBLE.replace("*", "**"))
    nvim.open("a.py", DOUBLE)
    nvim.command("KyoproTest")
    nvim.open("test/a/gen.py")
    nvim.type("iprint(5)<Esc>:KyoproStress<CR>")
    wait_for_results(nvim, "- 7 25")


def test_killing_the_editor_during_a_run_leaves_no_process(tmp_path):
    with neovim(tmp_path) as nvim:
        nvim.put("gen.py", "print(1)\n")
        nvim.open("a.py", DOUBLE)
        nvim.command("KyoproStress")
        wait_for_results(nvim, " inputs (1 different) in ")
        editor = psutil.Process(nvim.remote.call("getpid"))
        started = editor.children(recursive=True)
        editor.kill()
        wait_until(lambda: not any(map(is_alive, started)))


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_run_replaces_the_one_before(nvim):
    put_cases(nvim)
    nvim.put("gen.py", "print(1)\n")
    nvim.open("a.py", DOUBLE)
    nvim.type(":KyoproStress<CR>:KyoproTest<CR>:KyoproTest two<CR>")
    wait_for_results(nvim, "a.py: 1 of 1 passed")
    assert "1 not run" in nvim.results


def test_a_failure_on_the_largest_inputs_stands_until_the_source_changes(nvim):
    nvim.put("test/a/1.in", "2\n")
    nvim.put("test/a/1.out", "4\n")
    nvim.put("test/a/gen.py", "print(10**6)\n")
    nvim.open("a.py", "n = int(input())\nprint(2 * n)\nassert n < 1000\n")
    nvim.type(":KyoproStressMax<CR>")
    wait_for_results(nvim, "RE   Largest inputs")
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "RE   a.py: it fails on the largest inputs")
    nvim.type("Gdd:KyoproTest<CR>")
    wait_for_results(nvim, "AC   a.py: 1 of 1 passed")
    assert re.search("AC   1 .*\nRE   Largest inputs.* outdated", nvim.results)


def test_an_output_is_accepted_and_a_case_is_deleted(nvim):
    put_cases(nvim)
    nvim.open("a.py", DOUBLE)
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "1 of 2 passed")
    nvim.type("<C-w>w/three<CR>A")
    wait_for_results(nvim, "2 of 2 passed")
    assert "1 other output is accepted too" in nvim.results
    nvim.type("gg/three<CR>U")
    wait_for_results(nvim, "1 of 2 passed")
    nvim.type("gg/two<CR>XX")
    wait_for_results(nvim, "0 of 1 passed")
    assert "AC   two" not in nvim.results and not list(nvim.folder.glob("test/a/two*"))


def test_a_hints_action_is_a_row(nvim):
    nvim.put("test/a/1.in", "\n")
    nvim.put("test/a/1.out", "0.333333333\n")
    nvim.open("a.py", "print(0.3333)\n")
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "0 of 1 passed")
    nvim.type("<C-w>w/Allow an error<CR><CR>")
    wait_for_results(nvim, "1 of 1 passed")
    nvim.type("gg/numbers may be off by<CR><CR>")
    wait_for_results(nvim, "0 of 1 passed")
    assert "may be off" not in nvim.results
    nvim.type(":KyoproIgnoreCase<CR>")
    wait_for_results(nvim, "letter case is ignored")


def test_a_debug_run_finds_what_a_passing_case_hides(nvim):
    nvim.put("test/a/1.in", "2000000000\n")
    nvim.open("a.c", '#include <stdio.h>\nint main() {\n  int n;\n  scanf("%d", &n);\n  printf("%d", n + n);\n}\n')
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "RAN  a.c")
    nvim.type("<C-w>wD")
    wait_for_results(nvim, "at line 5: ")
    nvim.type("/at line<CR><CR>")
    assert "n + n" in nvim.line
    nvim.wait_until(lambda: [it["lnum"] for it in nvim.lua("return vim.diagnostic.get(0)")] == [4])


def test_a_fault_inside_a_pasted_entry_has_both_its_lines(nvim):
    nvim.put("test/a/1.in", "\n")
    nvim.open("a.py", "Dsu(2).find(5)\n")
    nvim.type(":PasteLib dsu<CR>:KyoproTest<CR>")
    wait_for_results(nvim, "inside a pasted entry")
    assert f"at line {len(nvim.text.splitlines())}: IndexError" in nvim.results


def test_the_wrong_test_of_many_is_shown_alone_and_saved(nvim):
    nvim.put("test/a/sample-1.in", "3\n1\n5\n2\n7 8\n3\n4 0 0\n")
    nvim.put("test/a/sample-1.out", "5\n15\n4\n")
    nvim.open("a.py", "for _ in range(int(input())):\n    input()\n    print(max(map(int, input().split())))\n")
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "  input\n    1\n    2\n    7 8\n  expected\n    15\n")
    nvim.type("<C-w>w/Save test 2<CR><CR>")
    wait_for_results(nvim, "0 of 2 passed")


def test_a_solution_is_played_by_hand_in_a_terminal(nvim):
    nvim.open("Bob's a.py", "print('twice is', 2 * int(input('number? ')))\n")
    nvim.type(":KyoproRun<CR>")
    nvim.wait_until(lambda: "\nnumber?" in nvim.text)
    nvim.remote.input("21<CR>")
    nvim.wait_until(lambda: "twice is 42" in nvim.text)


def test_stress_writes_its_helpers_and_runs_on_the_next_press(nvim):
    put_cases(nvim)
    nvim.open("a.py", "n = int(input())\nprint(1)\nprint(7, n * 2)\n")
    nvim.type(":KyoproStress<CR>")
    nvim.wait_until(lambda: nvim.remote.current.buffer.name.endswith("test/a/brute.py") and "int(input())" in nvim.text)
    nvim.type(":%s/n . 2/n * n<CR>:KyoproStress<CR>")
    wait_for_results(nvim, "the input was not saved")
    assert "gen: test/a/gen.py" in nvim.results and not list(nvim.folder.glob("test/a/stress*"))
    nvim.type("<C-w>w/Save this input<CR><CR><C-w>p")
    wait_for_results(nvim, "WA   stress-1")
    nvim.type(":KyoproStressMax<CR>")
    wait_for_results(nvim, "answers were not compared")
    nvim.type(":KyoproNew checker<CR>")
    nvim.wait_until(lambda: "test/a/checker." in nvim.remote.current.buffer.name)


def test_the_copied_statement_is_read_and_the_results_show_what_follows(nvim):
    for name, text in LIST_PROBLEM.items():
        nvim.put(name, text)
    nvim.open("a.py", SUM_OF_LIST)
    nvim.lua("_G.copied = {}")
    nvim.type(":KyoproStatement<CR>")
    nvim.wait_until(lambda: "select the problem's whole page" in nvim.said)
    nvim.remote.call("setreg", "+", PAGE_WITH_AN_UNREAD_SENTENCE)
    nvim.type(":KyoproStatement<CR>")
    wait_for_results(nvim, "not understood: It is guaranteed that every lantern is lit")
    assert "custom-1\n  this input breaks a constraint: line 2" in nvim.results
    nvim.type("<C-w>ws")
    nvim.wait_until(lambda: re.search("assumed: .*every lantern is lit", nvim.results))
    nvim.type("xC")
    nvim.wait_until(lambda: nvim.remote.current.buffer.name.endswith("constraints.txt"))
    nvim.type("ggO1 <lt>= <Esc>:write<CR>")
    wait_for_results(nvim, "the file has a mistake")


def test_a_run_that_a_write_starts_is_shown(nvim):
    put_cases(nvim)
    nvim.put("kyopro.toml", "test_on_save = true\n")
    nvim.open("a.py", DOUBLE)
    nvim.type(":KyoproTest two<CR>")
    wait_for_results(nvim, "1 of 1 passed")
    nvim.type(":KyoproResults<CR>:write<CR>")
    nvim.wait_until(lambda: "WA: 1 of 2 passed" in nvim.said)
    nvim.type(":KyoproResults<CR>:%s/[*]/**/<CR>:write<CR>")
    wait_for_results(nvim, "2 of 2 passed")


def test_a_renamed_solution_keeps_its_cases(nvim):
    put_cases(nvim)
    nvim.open("a.py", DOUBLE)
    nvim.type(":KyoproResults<CR>")
    wait_for_results(nvim, "a.py: the cases have not been run")
    nvim.type(":KyoproRename b.py<CR>")
    wait_for_results(nvim, "b.py: the cases have not been run")
    nvim.type("<C-w>br")
    wait_for_results(nvim, "b.py: 1 of 2 passed")
    assert sorted(path.name for path in nvim.folder.glob("test/*")) == ["b"]


def test_a_template_renamed_to_python_is_solved_in_python(nvim):
    put_cases(nvim)
    nvim.open("a.cpp")
    nvim.type(":KyoproExpand<CR>:KyoproRename .py<CR>")
    assert nvim.remote.current.buffer.options["filetype"] == "python"
    nvim.type("idf n<CR>print(1, 7, n * n)<Esc>:KyoproTest<CR>")
    wait_for_results(nvim, "still has the shorthand `df n`")
    nvim.type("<C-w>w/Expand and test<CR><CR>")
    wait_for_results(nvim, "a.py: 2 of 2 passed")


def test_an_unsaved_buffer_is_bundled_into_the_clipboard(nvim):
    nvim.open("a.cpp", '#include <cstdio>\n#include <string>\n#include "string/kmp.hpp"\n')
    nvim.type('Goint main() { printf("%d", kmp_periods(std::string("abab"))[3]); }<Esc>:KyoproBundle<CR>')
    nvim.wait_until(lambda: "bytes to the clipboard" in nvim.said)
    assert output_of(nvim.remote.call("getreg", "+"), "", nvim.folder) == "2"
    assert nvim.remote.current.buffer.options["modified"]


def test_a_contest_is_listed_with_its_first_problem_open_and_the_cursors_in_main(nvim):
    port = free_port()
    settings = {"listen_port": port, "listen_dir": str(nvim.folder), "listen_path": "{index}"}
    nvim.lua("require('kyopro').setup({ indent_timeout = 60000, settings = ... })", settings)
    nvim.lua("vim.ui.open = function(url) _G.opened = url; return vim.system({ 'true' }) end")
    try:
        nvim.command("KyoproListen")
        nvim.wait_until(lambda: nvim.lua("return require('kyopro').status()") == f"listening on {port}")
        for letter in "AB":
            post(port, problem(letter, 2))
            nvim.wait_until(lambda letter=letter: f"received {letter}.cpp" in nvim.said)
    finally:
        nvim.command("KyoproListen!")
    for name in ("A.cpp", "B.cpp"):
        assert nvim.remote.current.buffer.name.endswith(name) and not nvim.line.strip()
        assert "main" in "".join(nvim.remote.current.buffer[: nvim.remote.call("line", ".")])
        nvim.type("iint n;<Esc>")
        assert nvim.line == "  int n;"
        wait_for_results(nvim, f"{name}: ")
        nvim.type("<C-w>b/contest:<CR>fB<CR>")
    nvim.type(":KyoproBundle!<CR>")
    assert nvim.wait_until(lambda: nvim.lua("return opened")) == problem("B")["url"]


def test_listening_in_its_terminal_opens_the_first_problem_and_lists_the_rest(nvim):
    port = free_port()
    command = [str(SCRIPTS / "kyopro"), "listen", "--port", str(port), "--dir", "Bob's round", "--path", "{index}"]
    nvim.lua(
        "vim.fn.jobstart(..., { term = true, env = { PATH = vim.fs.dirname(vim.v.progpath) .. ':' .. vim.env.PATH } })",
        command,
    )
    nvim.wait_until(lambda: "Listening" in nvim.text)
    for letter in "AB":
        post(port, problem(letter, 2))
    nvim.wait_until(lambda: nvim.remote.call("buflisted", str(nvim.folder / "Bob's round/B.cpp")))
    nvim.wait_until(lambda: nvim.remote.current.buffer.name.endswith("A.cpp") and nvim.remote.call("line", ".") > 1)


def test_java_is_run_and_keeps_the_editors_own_indentation(nvim):
    require("javac")
    put_cases(nvim)
    nvim.open("a.java", 'class A {\n  public static void main(String[] a) { throw new Error("no answer"); }\n}\n')
    nvim.type(":KyoproTest<CR>")
    wait_for_results(nvim, "Error: no answer")
    assert "kyopro" not in nvim.remote.eval("&indentexpr")
