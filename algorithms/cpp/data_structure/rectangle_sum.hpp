// Sums of weighted points in rectangles, for any coordinates, with all queries answered at the end.
// Also: point_add_rectangle_sum, offline_rectangle_sum, count_points_in_rectangle, offline_fenwick_2d
// Complexity: O(n log n) if all points come before all queries, and otherwise O(n log^2 n); O(n) memory
//
// RectangleSum<T>(): no points yet. T is long long by default, and needs += and -.
//   add(x, y, weight = 1): adds a point. Coordinates are long longs.
//   query(x1, y1, x2, y2): asks for the sum of the points so far in [x1, x2) * [y1, y2).
//   answers(): the sums, in the order of the queries.
//
// Example:
//   RectangleSum points;
//   points.add(1, 1, 5), points.query(0, 0, 9, 9), points.add(-4, 2, 7), points.query(-9, 0, 9, 9);
//   assert(points.answers() == std::vector<long long>({5, 12}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "../misc/coordinate_compression.hpp"
#include "fenwick.hpp"

template <class T = long long> class RectangleSum {
 public:
  void add(long long x, long long y, T weight = 1) {
    if (!sides.empty() && sides.back().phase == phase) ++phase;
    points.push_back({x, y, phase, weight});
  }

  void query(long long x1, long long y1, long long x2, long long y2) {
    assert(x1 <= x2 && y1 <= y2);
    int32_t id = (int32_t)sides.size();
    sides.push_back({x1, y1, y2, phase, id});
    sides.push_back({x2, y1, y2, phase, id + 1});
  }

  std::vector<T> answers() const {
    std::vector<long long> heights;
    for (const Dot& p : points) heights.push_back(p.y);
    CoordinateCompression<long long> axis(heights);
    Sweep sweep{points, sides, Fenwick<T>(axis.size()), std::vector<T>(sides.size())};
    for (Dot& p : sweep.dots) p.y = axis.index(p.y);
    for (Side& s : sweep.edges) {
      s.low = axis.lower_bound(s.low);
      s.high = axis.lower_bound(s.high);
    }
    auto by_x = [](const auto& a, const auto& b) { return a.x < b.x; };
    std::sort(sweep.dots.begin(), sweep.dots.end(), by_x);
    std::sort(sweep.edges.begin(), sweep.edges.end(), by_x);
    sweep.solve(0, phase + 1, sweep.dots.begin(), sweep.dots.end(), sweep.edges.begin(), sweep.edges.end());
    std::vector<T> result;
    for (std::size_t id = 0; id < sides.size(); id += 2) result.push_back(sweep.on_left[id + 1] - sweep.on_left[id]);
    return result;
  }

 private:
  // A phase is a batch of points and then a batch of queries.
  struct Dot {
    long long x, y;
    int32_t phase;
    T weight;
  };
  struct Side {
    long long x, low, high;
    int32_t phase, id;
  };

  struct Sweep {
    std::vector<Dot> dots;
    std::vector<Side> edges;
    Fenwick<T> column;
    std::vector<T> on_left;  // For each side, the sum of the points to its left.

    // Divides and conquers the phases [from, to), whose points and sides are given in the order of x.
    template <class Dots, class Sides> void solve(int from, int to, Dots p, Dots p_end, Sides s, Sides s_end) {
      if (to - from == 1) return run(p, p_end, s, s_end);
      int middle = (from + to) / 2;
      auto early = [&](const auto& event) { return event.phase < middle; };
      Dots p_late = std::stable_partition(p, p_end, early);
      Sides s_late = std::stable_partition(s, s_end, early);
      run(p, p_late, s_late, s_end);
      solve(from, middle, p, p_late, s, s_late);
      solve(middle, to, p_late, p_end, s_late, s_end);
    }

    template <class Dots, class Sides> void run(Dots first, Dots p_end, Sides s, Sides s_end) {
      Dots p = first;
      for (; s != s_end; ++s) {
        for (; p != p_end && p->x < s->x; ++p) column.add((int)p->y, p->weight);
        on_left[s->id] += column.sum((int)s->low, (int)s->high);
      }
      for (; first != p; ++first) column.add((int)first->y, T() - first->weight);
    }
  };

  std::vector<Dot> points;
  std::vector<Side> sides;
  int32_t phase = 0;
};
