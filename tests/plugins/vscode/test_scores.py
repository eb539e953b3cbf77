from support.contest_folder import ContestFolder
from support.heuristic import add_tools


def test_a_solution_is_scored_and_a_click_draws_a_seed(window):
    solution = "n = int(input().split()[0])\nprint(2000 if n == 12 else n)\n"
    path = window.open(solution, "main.py", {"test/main/problem.json": '{"time_limit": 60}'})
    add_tools(ContestFolder(path.parent))
    window.palette("Score")
    window.notification("higher or a lower").get_by_role("button", name="Higher is better").click()
    view = window.page.frame_locator("iframe.webview:not([src*=webviewView])").frame_locator("#active-frame")
    view.get_by_text("total 63").wait_for()
    view.get_by_role("cell", name="0003").click()
    view.frame_locator("iframe").locator("svg", has_text="13").wait_for()
