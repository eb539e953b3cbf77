#include "geometry/convex_hull.hpp"
#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    auto polygon = convex_hull(draw_points(6));
    if (polygon.size() < 3) continue;
    if (round % 2) std::reverse(polygon.begin(), polygon.end());
    int inside = 0, boundary = 0, first_edge = 0;
    for (int x = -4; x <= 4; ++x) {
      for (int y = -4; y <= 4; ++y) {
        int side = point_in_polygon({x, y}, polygon);
        inside += side == 1, boundary += side == 0, first_edge += on_segment({x, y}, polygon[0], polygon[1]);
      }
    }
    CHECK(lattice_points_inside(polygon) == inside && lattice_points_on_boundary(polygon) == boundary);
    CHECK(lattice_points_on_segment(polygon[0], polygon[1]) == first_edge);
  }
}
