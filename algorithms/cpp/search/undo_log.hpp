// Records assignments so that a move of a local search can be taken back.
// Also: undo, undo_move, rollback_assignments, change_log
// Complexity: O(1) for each assignment
// Rare: yes
//
// UndoLog<T = int>(): for variables of the type T. They must stay where they are until the next commit or
//   rollback, so a vector of them must not grow. Use one log for each type.
//   set(place, value), swap(a, b): assigns or swaps, and remembers what was there.
//   commit(): keeps the changes.
//   rollback(): takes back every change since the last commit.
//
// Example:
//   std::vector<int> colour = {0, 1, 2};
//   UndoLog changes;
//   changes.set(colour[0], 7);
//   changes.swap(colour[0], colour[2]);
//   changes.rollback();  // In annealing, search.accept(gain, changes) commits or rolls back.
//   assert(colour == std::vector<int>({0, 1, 2}));
#pragma once
#include <utility>
#include <vector>

template <class T = int> struct UndoLog {
  std::vector<std::pair<T*, T>> earlier;

  void set(T& place, T value) { earlier.emplace_back(&place, std::exchange(place, std::move(value))); }
  void swap(T& a, T& b) {
    T old = a;
    set(a, b);
    set(b, std::move(old));
  }
  void commit() { earlier.clear(); }
  void rollback() {
    for (; !earlier.empty(); earlier.pop_back()) *earlier.back().first = std::move(earlier.back().second);
  }
};
