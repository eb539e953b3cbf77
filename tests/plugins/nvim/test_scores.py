from support.contest_folder import ContestFolder
from support.heuristic import add_tools
from support.terminal import wait_until


def test_a_solution_is_scored_and_its_page_is_opened(nvim):
    add_tools(ContestFolder(nvim.folder))
    nvim.put("test/a/problem.json", '{"objective": "max", "time_limit": 60}')
    nvim.open("a.py", "print(input().split()[0])\n")
    nvim.type(":KyoproScore 0-1 first try<CR>")
    wait_until(lambda: "run 1 (first try): 2 seeds; total 21" in nvim.results, lambda: nvim.results)
    assert ":KyoproStress" not in nvim.results
    nvim.lua("vim.ui.open = function(uri) _G.opened = uri end")
    nvim.type(":KyoproScores<CR>")
    assert wait_until(lambda: nvim.lua("return _G.opened")).endswith("/test/a/scores/report.html")
