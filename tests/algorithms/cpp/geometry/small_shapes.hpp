// Random points and the comparisons that the geometry tests share.
#pragma once
#include "../../check.hpp"
#include "geometry/point.hpp"

// On a grid of 9 by 9, so that points often coincide or line up. The wide one reaches the limit of 10^9.
inline IntPoint draw_point(bool wide = false) { return IntPoint{draw(-4, 4), draw(-4, 4)} * (wide ? 250000000 : 1); }

inline std::vector<IntPoint> draw_points(int count, bool wide = false) {
  std::vector<IntPoint> points(count);
  for (IntPoint& p : points) p = draw_point(wide);
  return points;
}

inline RealPoint draw_real(long double scale) {
  return IntPoint{draw(-1e15, 1e15), draw(-1e15, 1e15)}.real() * (scale / 1e15);
}

inline bool about(long double a, long double b) { return std::abs(a - b) <= 1e-7 * (1 + std::abs(b)); }
inline bool about(RealPoint a, RealPoint b) { return about(a.x, b.x) && about(a.y, b.y); }
