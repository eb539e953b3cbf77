// Usage: heuristics plain|entry TASK. Prints the CPU seconds, then an answer on which both methods must agree.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <random>
#include <string>
#include <unordered_set>

#include "data_structure/index_set.hpp"
#include "search/annealing.hpp"
#include "search/beam_search.hpp"
#include "search/undo_log.hpp"

// Anneals a tour of 200 points by swaps for half a second, and returns the number of moves.
long long annealing(bool plain) {
  constexpr int n = 200;
  static int length[n][n], x[n], y[n], tour[n];
  std::mt19937 random(1);
  for (int i = 0; i < n; ++i) x[i] = random() % 1000, y[i] = random() % 1000, tour[i] = i;
  for (int i = 0; i < n * n; ++i) length[i / n][i % n] = std::hypot(x[i / n] - x[i % n], y[i / n] - y[i % n]);
  auto around = [&](int i) { return length[tour[i - 1]][tour[i]] + length[tour[i]][tour[i + 1]]; };
  auto swap_gain = [&](int i, int j) {
    int before = around(i) + around(j);
    std::swap(tour[i], tour[j]);
    return before - around(i) - around(j);
  };
  long long moves = 0;
  if (plain) {
    for (WallTimer timer;; ++moves) {
      double progress = timer.seconds() / 0.5, temperature = 100 * std::pow(0.01, progress);
      if (progress >= 1) return moves;
      int i = 1 + random() % (n - 2), j = 1 + random() % (n - 2), gain = swap_gain(i, j);
      if (gain < 0 && random() / 4294967296.0 >= std::exp(gain / temperature)) std::swap(tour[i], tour[j]);
    }
  }
  for (Annealing search(0.5, 100, 1); search.running(); ++moves) {
    int i = search.random.range(1, n - 1), j = search.random.range(1, n - 1);
    if (!search.accept(swap_gain(i, j))) std::swap(tour[i], tour[j]);
  }
  return moves;
}

// Changes four of 2,500 cells, and keeps one move in ten. The plain way keeps a copy of the cells.
long long undo(bool plain) {
  std::vector<int> cells(2500), saved;
  FastRandom random(1);
  UndoLog changes;
  for (int move = 0; move < 1000000; ++move) {
    if (plain) saved = cells;
    for (int k = 0; k < 4; ++k) {
      int& cell = cells[random.range(0, 2500)];
      if (plain) cell = move;
      else changes.set(cell, move);
    }
    if (move % 10 == 0) changes.commit();
    else if (plain) cells.swap(saved);
    else changes.rollback();
  }
  return std::accumulate(cells.begin(), cells.end(), 0LL);
}

// Walks 200 steps on a 32 by 32 torus and collects each cell's prize once, with a beam of 1,000.
long long beam(bool plain) {
  struct State {
    std::array<bool, 1024> taken{};
    int at = 0;
    long long score = 0;
    uint64_t hash = 0;
  };
  FastRandom random(1);
  std::array<uint64_t, 1024> prize, code;
  for (int i = 0; i < 1024; ++i) prize[i] = random() >> 24, code[i] = random();
  auto apply = [&](State& s, int to) {
    if (!s.taken[to]) s.score += prize[to], s.hash ^= code[to];
    s.taken[s.at = to] = true;
  };
  auto expand = [&](const State& s, auto offer) {
    for (int step : {1, 32, 992, 1023}) {
      int to = (s.at + step) % 1024;
      if (s.taken[to]) offer(to, s.score * 1024 + to, s.hash + to);
      else offer(to, (s.score + prize[to]) * 1024 + to, (s.hash ^ code[to]) + to);
    }
  };
  if (!plain) {
    BeamSearch search{State()};
    for (int turn = 0; turn < 200; ++turn) search.step(1000, expand, apply);
    return search.best().score;
  }
  std::vector<State> states(1), children;
  for (int turn = 0; turn < 200; ++turn) {
    children.clear();
    for (const State& s : states) expand(s, [&](int to, long long, uint64_t) { apply(children.emplace_back(s), to); });
    auto better = [](const State& a, const State& b) { return a.score * 1024 + a.at > b.score * 1024 + b.at; };
    std::sort(children.begin(), children.end(), better);
    std::unordered_set<uint64_t> seen;
    states.clear();
    for (const State& s : children)
      if (states.size() < 1000 && seen.insert(s.hash + s.at).second) states.push_back(s);
  }
  return states[0].score;
}

// Toggles one of 2,500 indices and picks a member. The plain way searches a vector for the index.
long long index_set(bool plain) {
  IndexSet indices(2500);
  std::vector<int> members;
  FastRandom random(1);
  long long total = 0;
  for (int move = 0; move < 1000000; ++move) {
    int i = random.range(0, 2500);
    if (plain) {
      auto found = std::find(members.begin(), members.end(), i);
      if (found == members.end()) members.push_back(i);
      else *found = members.back(), members.pop_back();
      total += members[(uint32_t)random() % members.size()];
    } else {
      if (!indices.erase(i)) indices.insert(i);
      total += indices.choice(random);
    }
  }
  return total;
}

int main(int, char** argv) {
  bool plain = argv[1] == std::string("plain");
  std::string task = argv[2];
  auto work = task == "annealing" ? annealing : task == "undo_log" ? undo : task == "beam_search" ? beam : index_set;
  std::clock_t start = std::clock();
  long long answer = work(plain);
  double seconds = (double)(std::clock() - start) / CLOCKS_PER_SEC;
  if (task == "annealing") std::printf("%f for ten million moves\n", seconds * 1e7 / answer);
  else std::printf("%f %lld\n", seconds, answer);
}
