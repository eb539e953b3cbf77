"""The entries for heuristic contests against the plain way of writing each. heuristics.cpp describes the tasks."""

from cpp_driver import best_seconds, built_driver

if __name__ == "__main__":
    with built_driver(__file__) as program:
        for task in ("annealing", "undo_log", "beam_search", "index_set"):
            plain, entry = best_seconds(program, ["plain", "entry"], [task], rounds=3)
            print(f"{task}: plain {plain:.3f} s, entry {entry:.3f} s: {plain / entry:.1f}x")
