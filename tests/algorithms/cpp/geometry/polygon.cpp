#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 300; ++round) {
    // A row of trapezoids over the x axis, sheared, and walked in either direction.
    int width = draw(1, 5), shear = draw(-1, 1), direction = round % 2 ? 1 : -1, level = draw(0, width);
    auto height = draw_vector<long long>(width + 1, 1, 4);
    auto place = [&](long long x, long long y) { return IntPoint{x + shear * y, y}; };
    std::vector<IntPoint> polygon = {place(0, 0), place(width, 0)};
    for (int x = width; x >= 0; --x) polygon.push_back(place(x, height[x]));
    if (direction < 0) std::reverse(polygon.begin(), polygon.end());
    long long area = 0, left_area = 0, moment = 0;
    bool convex = true;
    for (int x = 0; x < width; ++x) {
      long long a = height[x], b = height[x + 1];
      area += a + b, left_area += x < level ? a + b : 0, moment += a * a + a * b + b * b;
      convex &= x == 0 || height[x - 1] + b <= 2 * a;
    }
    CHECK(polygon_double_area(polygon) == area * direction && polygon_is_convex(polygon) == convex);
    CHECK(about(polygon_centroid(polygon).y, moment / 3.0L / area));
    CHECK(about(polygon_double_area(polygon_cut(polygon, place(level, 0), place(level, 1))), left_area * direction));
    for (int x = -1; x <= width + 1; ++x)
      for (int y = -1; y <= 5; ++y) {
        int room = x < 0 || x > width ? -1 : std::min<long long>({x, width - x, y, height[x] - y});
        CHECK(point_in_polygon(place(x, y), polygon) == (room > 0) - (room < 0));
      }
  }
  CHECK(about(polygon_centroid(std::vector<IntPoint>{{1, 1}, {7, 1}, {1, 4}}), {3, 2}));
  CHECK(polygon_double_area(std::vector<IntPoint>()) == 0 && point_in_polygon({0, 0}, std::vector<IntPoint>()) == -1);
  // A thin spiral: three laps inwards, and back out beside them.
  std::vector<IntPoint> spiral;
  for (int i = 0; i < 24; ++i) {
    int turns = std::min<int>(i, 23 - i);
    spiral.push_back(IntPoint{1, 1} * (1000000000 - turns - (i >= 12)));
    while (turns--) spiral.back() = spiral.back().perpendicular();
  }
  __int128 shoelace = 0;
  for (int i = 0; i < 24; ++i) shoelace += spiral[i].cross(spiral[(i + 1) % 24]);
  CHECK(polygon_double_area(spiral) == shoelace);
  CHECK(point_in_polygon(RealPoint{0.5, 0.25}, std::vector<IntPoint>{{0, 0}, {1, 0}, {0, 1}}) == 1);
}
