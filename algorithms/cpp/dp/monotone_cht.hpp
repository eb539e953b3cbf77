// The lowest of some lines that come in the order of their slopes (convex hull trick).
// Also: monotone_convex_hull_trick, deque_cht, lower_envelope, cht, convex_hull_trick
// Complexity: O(1) amortized per line and per ordered query, O(log n) for any other query
//
// MonotoneCht<T>(): no lines yet. T is long long by default, and must hold a * x + b and the difference of two a or
//   two b; name long double for real lines or a real x. For the maximum, negate a, b and the answer.
//   add_line(a, b): adds y = a * x + b. The slope a is the least or the greatest so far; for any order, see
//     li_chao_tree.
//   lowest(x): the least y at x. There must be a line.
//   lowest_rising(x), lowest_falling(x): the same, if no later query has a smaller x, or a larger x.
//   empty(): whether there is no line.
//
// Example:
//   MonotoneCht<> lines;
//   lines.add_line(2, 0), lines.add_line(-1, 6);
//   assert(lines.lowest(5) == 1 && lines.lowest_rising(1) == 2);
#pragma once
#include <cassert>
#include <deque>
#include <type_traits>

template <class T = long long> class MonotoneCht {
 public:
  bool empty() const { return lines.empty(); }

  void add_line(T a, T b) {
    Line line{a, b};
    if (empty() || a <= lines.back().a) {
      if (!empty() && lines.back().a == a) {
        if (lines.back().b <= b) return;
        lines.pop_back();
      }
      while (lines.size() >= 2 && hidden(lines.end()[-2], lines.back(), line)) lines.pop_back();
      lines.push_back(line);
    } else {
      assert(a >= lines[0].a);
      if (lines[0].a == a) {
        if (lines[0].b <= b) return;
        lines.pop_front();
      }
      while (lines.size() >= 2 && hidden(line, lines[0], lines[1])) lines.pop_front();
      lines.push_front(line);
    }
  }

  T lowest(T x) const {
    assert(!empty());
    int low = 0, high = (int)lines.size() - 1;
    while (low < high) {
      int middle = (low + high) / 2;
      if (lines[middle].at(x) > lines[middle + 1].at(x)) low = middle + 1;
      else high = middle;
    }
    return lines[low].at(x);
  }

  T lowest_rising(T x) {
    assert(!empty());
    while (lines.size() >= 2 && lines[0].at(x) >= lines[1].at(x)) lines.pop_front();
    return lines[0].at(x);
  }

  T lowest_falling(T x) {
    assert(!empty());
    while (lines.size() >= 2 && lines.back().at(x) >= lines.end()[-2].at(x)) lines.pop_back();
    return lines.back().at(x);
  }

 private:
  struct Line {
    T a, b;
    T at(T x) const { return a * x + b; }
  };
  std::deque<Line> lines;  // by falling slope

  // The last x where the steeper line is no higher. Dividing avoids the overflow of cross-multiplying.
  static T crossing(Line steep, Line flat) {
    T rise = flat.b - steep.b, run = steep.a - flat.a;
    if constexpr (std::is_floating_point_v<T>) return rise / run;
    else return rise / run - (rise % run < 0);
  }

  static bool hidden(Line steep, Line middle, Line flat) { return crossing(steep, middle) >= crossing(middle, flat); }
};
