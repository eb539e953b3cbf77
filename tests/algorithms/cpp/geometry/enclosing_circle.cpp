#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    auto points = draw_points(draw(1, 7), round % 2);
    auto reach = [&](RealPoint center) {
      long double radius = 0;
      for (IntPoint p : points) radius = std::max(radius, (p.real() - center).length());
      return radius;
    };
    long double least = 1e18;
    for (IntPoint a : points)
      for (IntPoint b : points) {
        least = std::min(least, reach((a + b).real() / 2));
        for (IntPoint c : points)
          if (a < b && b < c && turn_direction(a, b, c)) least = std::min(least, reach(circumcircle(a, b, c).center));
      }
    Circle2D circle = enclosing_circle(points);
    CHECK(about(circle.radius, least) && about(reach(circle.center), least));
  }
  // Any three of these four define the circle, and the shuffle decides which.
  std::set<std::vector<IntPoint>> supports;
  for (int round = 0; round < 200; ++round)
    supports.insert(enclosing_support(std::vector<IntPoint>{{5, 0}, {-3, 4}, {-4, -3}, {0, -5}}));
  CHECK(supports.size() > 1);
  std::vector<RealPoint> ring;
  for (int i = 0; i < 300; ++i) ring.push_back(RealPoint{1e9, 0}.rotated(i));
  Circle2D around = enclosing_circle(ring);
  CHECK(about(around.radius, 1e9));
  for (RealPoint p : ring) CHECK(around.contains(p));
}
