#include "geometry/polygon.hpp"
#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 1500; ++round) {
    std::vector<std::pair<IntPoint, IntPoint>> lines;
    std::vector<std::pair<RealPoint, RealPoint>> noisy;
    std::vector<RealPoint> cut = {{-50, -50}, {50, -50}, {50, 50}, {-50, 50}};
    for (int count = draw(0, 8); count > 0; --count) {
      IntPoint a = draw_point() / (round % 3 + 1), b = draw_point() / (round % 3 + 1);
      if (a == b) continue;
      if (round % 2 && turn_direction(a, b, {0, 0}) < 0) std::swap(a, b);
      lines.emplace_back(a, b);
      noisy.emplace_back(a.rotated(count).rotated(-count), b.rotated(round).rotated(-round));
      cut = polygon_cut(cut, a.real(), b.real());
    }
    long double area = polygon_double_area(cut);
    for (auto corners : {half_plane_intersection(lines, 50), half_plane_intersection(noisy, 50)})
      CHECK(about(polygon_double_area(corners), area) && corners.empty() == about(area, 0));
    if (!about(area, 0)) CHECK(polygon_double_area(half_plane_intersection(lines)) > area - 1e-6);
  }
}
