// A SAT solver with clause learning (CDCL), small enough to submit.
// Also: sat_solver, cdcl, satisfiability, three_sat, dpll, minisat
// Complexity: exponential at worst; structured formulas with 10^5 variables are often quick
// Rare: yes
//
// SatSolver(n = 0): variables 0..n-1. A literal is a variable v, or ~v for "not v".
//   add_variable(): a new variable.
//   variable_count(): how many there are.
//   add_clause(literals): at least one of them must hold. Clauses and variables may be added between solves.
//   solve(assumptions = {}): whether all clauses can hold. The assumed literals must too, in this call only.
//   value(literal): its value in the solution, after solve returned true.
//
// Example:
//   SatSolver solver(2);
//   solver.add_clause({0, 1});
//   solver.add_clause({~0});
//   assert(solver.solve() && solver.value(1));
//   assert(!solver.solve({~1}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

class SatSolver {
  using Ints = std::vector<int32_t>;  // inside, the literals of v are 2v and 2v + 1
  struct Watch {
    int32_t clause, other;  // while `other` is true the clause need not be read
  };
  Ints store;  // each clause: its size, its glue (0 unless learnt), its literals. The first two are watched
  std::vector<std::vector<Watch>> watches;
  std::vector<int8_t> truth, phase, seen, model;  // truth of a literal: 1, -1, or 0 for unknown
  Ints level, reason, trail, level_starts, heap, heap_index, learnt;
  std::vector<double> activity;
  double bump = 1;
  std::size_t propagated = 0, learnt_count = 0, learnt_limit = 4000;
  bool contradicted = false;

  int32_t encode(int literal) const {
    assert(~variable_count() < literal && literal < variable_count());
    return (int32_t)(literal < 0 ? 2 * ~literal + 1 : 2 * literal);
  }
  int32_t depth() const { return (int32_t)level_starts.size(); }

  // The heap holds every unassigned variable, the most active first.
  void sift_up(int32_t v, int32_t i) {
    for (; i > 0 && activity[heap[(i - 1) / 2]] < activity[v]; i = (i - 1) / 2)
      heap_index[heap[i] = heap[(i - 1) / 2]] = i;
    heap_index[heap[i] = v] = i;
  }
  void offer(int32_t v) {
    if (heap_index[v] < 0) heap.push_back(v), sift_up(v, (int32_t)heap.size() - 1);
  }
  int32_t pop_most_active() {
    int32_t top = heap[0], last = (int32_t)heap.size() - 1, i = 0;
    for (int32_t child; (child = 2 * i + 1) < last; i = child) {
      child += activity[heap[child]] < activity[heap[child + 1]] && child + 1 < last;
      heap_index[heap[i] = heap[child]] = i;
    }
    sift_up(heap[last], i);
    heap.pop_back(), heap_index[top] = -1;
    return top;
  }

  void assign(int32_t literal, int32_t clause) {
    truth[literal] = 1, truth[literal ^ 1] = -1;
    level[literal >> 1] = depth(), reason[literal >> 1] = clause;
    trail.push_back(literal);
  }
  void backtrack(int32_t target) {
    if (target >= depth()) return;
    for (propagated = level_starts[target]; trail.size() > propagated; trail.pop_back()) {
      int32_t literal = trail.back();
      truth[literal] = truth[literal ^ 1] = 0, phase[literal >> 1] = literal & 1;
      offer(literal >> 1);
    }
    level_starts.resize(target);
  }
  int32_t attach(const int32_t* literals, int32_t size, int32_t glue) {
    int32_t clause = (int32_t)store.size();
    store.insert(store.end(), {size, glue});
    store.insert(store.end(), literals, literals + size);
    for (int32_t i : {0, 1}) watches[literals[i]].push_back({clause, literals[1 - i]});
    learnt_count += glue > 2;
    return clause;
  }

  // Returns a clause that has become false, or -1.
  int32_t propagate() {
    while (propagated < trail.size()) {
      int32_t failed = trail[propagated++] ^ 1;
      std::vector<Watch>& list = watches[failed];
      auto kept = list.begin();
      for (auto next = list.begin(), end = list.end(); next != end;) {
        Watch watch = *next++;
        if (truth[watch.other] <= 0) {
          int32_t *literals = &store[watch.clause + 2], size = literals[-2], i = 2;
          watch.other = literals[0] ^= literals[1] ^ failed, literals[1] = failed;
          if (truth[watch.other] <= 0) {
            while (i < size && truth[literals[i]] < 0) ++i;
            if (i < size) {
              std::swap(literals[1], literals[i]);
              watches[literals[1]].push_back(watch);
              continue;
            }
            if (truth[watch.other] < 0) return list.erase(kept, next - 1), watch.clause;
            assign(watch.other, watch.clause);
          }
        }
        *kept++ = watch;
      }
      list.erase(kept, list.end());
    }
    return -1;
  }

  // Resolves the conflict until one literal of this level is left, jumps back, and asserts that literal.
  void learn(int32_t clause) {
    learnt.assign(1, 0);
    for (int32_t open = 0, position = (int32_t)trail.size(), skipped = 0;; skipped = 1) {
      for (int32_t i = skipped; i < store[clause]; ++i) {
        int32_t literal = store[clause + 2 + i], v = literal >> 1;
        if (seen[v] || level[v] == 0) continue;
        seen[v] = 1, activity[v] += bump;
        if (heap_index[v] >= 0) sift_up(v, heap_index[v]);
        if (level[v] == depth()) ++open;
        else learnt.push_back(literal);
      }
      while (!seen[trail[--position] >> 1]) continue;
      learnt[0] = trail[position] ^ 1, seen[learnt[0] >> 1] = 0, clause = reason[learnt[0] >> 1];
      if (--open == 0) break;
    }
    auto needed = std::partition(learnt.begin() + 1, learnt.end(), [&](int32_t literal) {
      int32_t cause = reason[literal >> 1];  // a literal that the others imply can go
      for (int32_t i = 1; cause >= 0 && i < store[cause]; ++i)
        if (int32_t v = store[cause + 2 + i] >> 1; !seen[v] && level[v] > 0) return true;
      return cause < 0;
    });
    for (int32_t literal : learnt) seen[literal >> 1] = 0;
    learnt.erase(needed, learnt.end());
    std::sort(learnt.begin(), learnt.end(), [&](int32_t a, int32_t b) { return level[a >> 1] > level[b >> 1]; });
    int32_t size = (int32_t)learnt.size(), glue = 1;  // the number of levels in the clause
    for (int32_t i = 1; i < size; ++i) glue += level[learnt[i] >> 1] != level[learnt[i - 1] >> 1];
    backtrack(size > 1 ? level[learnt[1] >> 1] : 0);
    assign(learnt[0], size > 1 ? attach(learnt.data(), size, glue) : -1);
    if ((bump /= 0.95) > 1e100) {
      for (double& score : activity) score /= 1e100;
      bump /= 1e100;
    }
  }

  // At level 0: forgets half of the learnt clauses, those of the most glue and then the oldest.
  void forget() {
    Ints old = std::exchange(store, {}), clauses;
    for (int32_t clause = 0; clause < (int32_t)old.size(); clause += old[clause] + 2) clauses.push_back(clause);
    auto kept_end = clauses.end() - learnt_count / 2;
    auto better = [&](int32_t a, int32_t b) { return std::make_pair(old[a + 1], b) < std::make_pair(old[b + 1], a); };
    std::nth_element(clauses.begin(), kept_end, clauses.end(), better);
    clauses.erase(kept_end, clauses.end());
    std::sort(clauses.begin(), clauses.end());
    for (auto& list : watches) list.clear();
    learnt_count = 0, learnt_limit += 300;
    for (int32_t clause : clauses) attach(&old[clause + 2], old[clause], old[clause + 1]);
  }

  // The next literal to try: an assumption, else the most active variable as it last stood. -1 when all are set.
  int32_t decide(const std::vector<int>& assumptions) {
    if (depth() < (int32_t)assumptions.size()) return encode(assumptions[depth()]);
    while (trail.size() < level.size())
      if (int32_t v = pop_most_active(); !truth[2 * v]) return 2 * v + phase[v];
    return -1;
  }

 public:
  explicit SatSolver(int n = 0) {
    assert(n >= 0);
    while (variable_count() < n) add_variable();
  }
  int variable_count() const { return (int)level.size(); }
  int add_variable() {
    int32_t v = (int32_t)level.size();
    watches.resize(2 * v + 2), truth.resize(2 * v + 2), phase.push_back(1), seen.push_back(0);
    level.push_back(0), reason.push_back(-1), activity.push_back(0), heap_index.push_back(-1);
    offer(v);
    return v;
  }

  void add_clause(const std::vector<int>& literals) {
    Ints clause;
    for (int literal : literals)
      if (truth[encode(literal)] >= 0) clause.push_back(encode(literal));
    std::sort(clause.begin(), clause.end());
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    for (std::size_t i = 0; i < clause.size(); ++i)
      if (truth[clause[i]] > 0 || (i > 0 && clause[i] == (clause[i - 1] ^ 1))) return;
    if (clause.empty()) contradicted = true;
    else if (clause.size() == 1) assign(clause[0], -1);
    else attach(clause.data(), (int32_t)clause.size(), 0);
  }

  bool solve(const std::vector<int>& assumptions = {}) {
    model.clear();
    for (long long conflicts = 0, round = 1, patience = 1; !contradicted;) {
      if (int32_t conflict = propagate(); conflict >= 0) {
        if (depth() == 0) contradicted = true;
        else learn(conflict), ++conflicts;
      } else if (conflicts >= 100 * patience) {  // restart; patience follows the Luby sequence 1 1 2 1 1 2 4...
        if ((round & -round) == patience) ++round, patience = 1;
        else patience *= 2;
        conflicts = 0, backtrack(0);
      } else if (learnt_count >= learnt_limit) {
        backtrack(0), forget();
      } else {
        int32_t literal = decide(assumptions);
        if (literal < 0) return model = truth, backtrack(0), true;
        if (truth[literal] < 0) break;
        level_starts.push_back((int32_t)trail.size());
        if (!truth[literal]) assign(literal, -1);
      }
    }
    return backtrack(0), false;
  }

  bool value(int literal) const {
    assert(encode(literal) < (int32_t)model.size() && "no solution holds this variable");
    return model[encode(literal)] > 0;
  }
};
