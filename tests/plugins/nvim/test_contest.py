"""Stepping, submitting and official tests."""

import json

from support.archives import write_zip
from support.tools import require

SQUARE = "n = int(input())\nprint(n * n)\n"
SQUARE_C = '#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  printf("%d", n * n);\n}\n'
# nvim-dap is in no package registry, so this stand-in records what it is asked to run.
DAP = """
local listeners = { before = { event_stopped = {}, stackTrace = {} } }
local function run(configuration) _G.launched = configuration end
package.loaded.dap = { adapters = { codelldb = {} }, listeners = listeners, session = function() end, run = run }
"""


def solve(nvim, name, text):
    for case, given in (("two", 2), ("wrong", 3)):
        nvim.put(f"test/a/{case}.in", f"{given}\n")
        nvim.put(f"test/a/{case}.out", f"{2 * given}\n")
    nvim.open(name, text)


def test_gdb_opens_with_the_breakpoints_unless_nvim_dap_has_an_adapter(nvim):
    require("gdb")
    solve(nvim, "a.c", SQUARE_C)
    nvim.command("sign define DapBreakpoint text=B")
    nvim.command("sign place 1 group=dap_breakpoints line=5 name=DapBreakpoint")
    nvim.type(":KyoproStep<CR>")
    nvim.wait_until(lambda: "a.c:5" in nvim.text.replace("\n", ""))
    nvim.type("print n<CR>")
    nvim.wait_until(lambda: "$1 = 3" in nvim.text)
    nvim.type("<C-\\><C-n>:bwipeout!<CR>")

    nvim.lua(DAP)
    nvim.type(":KyoproResults<CR><C-w>b/two<CR>gd")
    launched = json.loads(nvim.wait_until(lambda: nvim.lua("return launched and vim.json.encode(launched)")))
    nvim.lua("package.loaded.dap = nil")
    given, *outputs = launched["stdio"]
    with open(given) as case:
        assert (launched["type"], case.read(), outputs) == ("codelldb", "2\n", [None, None])


def test_a_failure_stops_a_submission_until_the_user_insists(nvim):
    nvim.put("test/a/problem.json", '{"url": "https://open.kattis.com/problems/sum"}')
    solve(nvim, "a.py", SQUARE)
    nvim.lua("_G.copied, _G.opened, _G.real_open = {}, {}, vim.ui.open")
    nvim.lua("vim.ui.open = function(url) table.insert(opened, url); return {} end")
    nvim.type(":KyoproSubmit<CR>")
    nvim.wait_until(lambda: "Submit anyway with :KyoproSubmit!" in nvim.said)
    assert "WA   wrong" in nvim.results and nvim.lua("return #copied + #opened") == 0
    nvim.type(":KyoproSubmit!<CR>:KyoproSubmit!<CR>")
    nvim.wait_until(lambda: "paste the copied bundle" in nvim.said)
    assert "\n".join(nvim.lua("return copied")) == SQUARE
    nvim.type(":%s/n [*]/2 */<CR><C-w>br")
    nvim.wait_until(lambda: "AC   a.py: 2 of 2 passed" in nvim.results)
    assert "▸ Submit  gS" in nvim.results
    assert nvim.lua("vim.ui.open = real_open; return opened") == ["https://open.kattis.com/problems/sum/submit"]


def test_official_tests_are_summed_up_by_group(nvim):
    solve(nvim, "a.py", SQUARE)
    tests = {"small/1.in": "2\n", "small/1.out": "4\n", "large/1.in": "5\n", "large/1.out": "10\n"}
    write_zip(nvim.folder / "all tests.zip", tests)
    nvim.type(":KyoproOfficial all\\ tests.zip<CR>")
    nvim.wait_until(lambda: "WA   Official tests: 1 of 2 passed" in nvim.results)
    assert "AC   small  1 of 1" in nvim.results and "1 + 25" in nvim.results and "small/1" not in nvim.results
