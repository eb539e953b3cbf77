#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 600; ++round) {
    std::vector<IntPoint> a = draw_points(draw(0, 6)), b = draw_points(draw(0, 6)), sums;
    for (IntPoint p : a)
      for (IntPoint q : b) sums.push_back(p + q);
    CHECK(minkowski_sum(a, b) == convex_hull(sums));
  }
}
