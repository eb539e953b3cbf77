// Keeps the best few distinct states of each turn (beam search), for heuristic contests.
// Also: beam, beamsearch
// Complexity: O(c log width) for a turn with c offers, and `width` copies of a state; O(width) memory for each turn
// Rare: yes
//
// BeamSearch<State, Move = int, Score = long long>(start): a beam that holds one state.
//   step(width, expand, apply): plays one turn. expand(state, offer) calls offer(move, score, key) for each move,
//     with the score and a 64-bit hash of the state that the move would lead to. Higher scores are better, and of
//     offers with one key only the best counts. apply(state, move) changes a copy of the state, and is called only
//     for the best `width` offers. If nothing is offered, step returns false and the beam stays as it is.
//   states: the beam, best first.
//   best(), score(): the best state, and the score that it was offered with (0 before the first turn).
//   moves(i = 0): the moves from the start to states[i].
//
// Example:
//   BeamSearch<int> beam(1);  // Gets near to 100 in six turns, by doubling or tripling.
//   auto expand = [](int x, auto offer) {
//     for (int factor : {2, 3}) offer(factor, -std::abs(100 - x * factor), x * factor);
//   };
//   for (int turn = 0; turn < 6; ++turn) beam.step(10, expand, [](int& x, int factor) { x *= factor; });
//   assert(beam.best() == 96 && beam.score() == -4 && beam.moves().size() == 6);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

template <class State, class Move = int, class Score = long long> class BeamSearch {
 public:
  std::vector<State> states;

  explicit BeamSearch(State start) { states.push_back(std::move(start)); }
  const State& best() const { return states[0]; }
  Score score() const { return best_score; }

  template <class Expand, class Apply> bool step(int width, Expand expand, Apply apply) {
    static_assert(!std::is_invocable_v<Apply&, State, Move&>, "write apply(State& state, move), with a single &");
    assert(width > 0);
    std::vector<Offer> offers;
    std::optional<Score> cutoff;  // Once it is set, `width` distinct offers are at least this good.
    for (int parent = 0; parent < (int)states.size(); ++parent)
      expand(std::as_const(states[parent]), [&](const Move& move, auto value, uint64_t key) {
        static_assert(!std::is_integral_v<Score> || std::is_integral_v<decltype(value)>,
                      "for real scores write BeamSearch<State, Move, double>");
        if (cutoff && !(*cutoff < (Score)value)) return;
        offers.push_back({(Score)value, key, parent, move});
        if (offers.size() == 2ULL * width && keep_best(offers, width)) cutoff = offers.back().score;
      });
    if (offers.empty()) return false;
    keep_best(offers, width);
    std::sort(offers.begin(), offers.end(), better);
    best_score = offers[0].score;
    spare.resize(offers.size(), states[0]);
    history.emplace_back();
    for (int i = 0; i < (int)offers.size(); ++i) {
      spare[i] = states[offers[i].parent];
      apply(spare[i], offers[i].move);
      history.back().emplace_back(offers[i].parent, offers[i].move);
    }
    states.swap(spare);
    return true;
  }

  std::vector<Move> moves(int i = 0) const {
    assert(0 <= i && i < (int)states.size());
    std::vector<Move> backwards;
    for (int turn = (int)history.size() - 1; turn >= 0; --turn) {
      backwards.push_back(history[turn][i].second);
      i = history[turn][i].first;
    }
    return std::vector<Move>(backwards.rbegin(), backwards.rend());
  }

 private:
  struct Offer {
    Score score;
    uint64_t key;
    int parent;
    Move move;
  };
  Score best_score{};
  std::vector<State> spare;  // The states of the turn before, whose memory is used again.
  std::vector<std::vector<std::pair<int, Move>>> history;  // For each turn and state, the parent and the move.

  static bool better(const Offer& a, const Offer& b) { return b.score < a.score; }

  // Returns whether `width` offers are left, in which case the worst is the last.
  static bool keep_best(std::vector<Offer>& offers, int width) {
    auto by_key = [](const Offer& a, const Offer& b) { return a.key != b.key ? a.key < b.key : better(a, b); };
    auto same_key = [](const Offer& a, const Offer& b) { return a.key == b.key; };
    std::sort(offers.begin(), offers.end(), by_key);
    offers.erase(std::unique(offers.begin(), offers.end(), same_key), offers.end());
    if ((int)offers.size() < width) return false;
    std::nth_element(offers.begin(), offers.begin() + width - 1, offers.end(), better);
    offers.erase(offers.begin() + width, offers.end());
    return true;
  }
};
