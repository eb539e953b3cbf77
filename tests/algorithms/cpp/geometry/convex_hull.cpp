#include "geometry/polygon.hpp"
#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 400; ++round) {
    auto points = draw_points(draw(0, 12), round % 2);
    for (IntPoint& p : points) p.y = round % 5 ? p.y : -p.x;
    auto hull = convex_hull(points), rim = convex_hull(points, true);
    int n = hull.size(), on_rim = 0;
    long long farthest = 0;
    for (int i = 0; i < n; ++i) {
      CHECK(std::count(points.begin(), points.end(), hull[i]) && std::count(hull.begin(), hull.end(), hull[i]) == 1);
      CHECK(!(hull[i] < hull[0]) && (n < 3 || turn_direction(hull[i], hull[(i + 1) % n], hull[(i + 2) % n]) == 1));
    }
    for (IntPoint p : points) {
      int place = point_in_polygon(p, hull);
      CHECK(place >= 0 && std::count(rim.begin(), rim.end(), p) == (place == 0));
      for (IntPoint q : points) farthest = std::max(farthest, (p - q).norm());
      on_rim += place == 0;
    }
    CHECK((int)rim.size() <= on_rim && polygon_double_area(rim) == polygon_double_area(hull));
    for (IntPoint p : draw_points(20, round % 2)) CHECK(point_in_hull(p, hull) == point_in_polygon(p, hull));
    if (n == 0) continue;
    std::rotate(hull.begin(), hull.begin() + draw(0, n - 1), hull.end());
    auto [i, j] = hull_diameter(hull);
    CHECK((hull[i] - hull[j]).norm() == farthest);
  }
  // Turning there and back leaves rounding errors, which must not change the hull.
  for (int round = 0; round < 300; ++round) {
    auto points = draw_points(draw(1, 30));
    std::vector<RealPoint> noisy;
    for (IntPoint p : points) {
      long double angle = draw(1, 1000);
      noisy.push_back((p * (round % 2 ? 1 : 1000000)).rotated(angle).rotated(-angle));
    }
    for (bool keep : {false, true}) CHECK(convex_hull(noisy, keep).size() == convex_hull(points, keep).size());
  }
}
