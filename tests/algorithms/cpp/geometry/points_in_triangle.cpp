#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 60; ++round) {
    auto corners = draw_points(7, round % 2), points = draw_points(40, round % 2);
    PointsInTriangle counter(corners, points);
    for (int query = 0; query < 30; ++query) {
      int a = draw(0, 6), b = draw(0, 6), c = draw(0, 6), inside = 0;
      for (IntPoint p : points) {
        auto side = [&](int i, int j) { return turn_direction(corners[i], corners[j], p); };
        inside += std::abs(side(a, b) + side(b, c) + side(c, a)) == 3;
      }
      CHECK(counter.count(a, b, c) == inside);
    }
  }
}
