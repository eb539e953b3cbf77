#include "small_shapes.hpp"

long double nearest_by_search(RealPoint p, RealPoint a, RealPoint b) {
  for (int step = 0; step < 40; ++step) ((p - (a + b) / 2).dot(b - a) > 0 ? a : b) = (a + b) / 2;
  return (p - a).length();
}

void run() {
  for (int round = 0; round < 1000; ++round) {
    auto points = draw_points(4);
    for (IntPoint& p : points) p = p / (round % 3 + 1);
    IntPoint a = points[0], b = points[1], c = points[2], d = points[3];
    // The segments meet exactly where an end lies on the other one, or their lines meet on both.
    long double gap = 99;
    for (int i = 0; i < 4; ++i) {
      IntPoint p = points[i], from = points[i ^ 2], to = points[i ^ 3];
      long double distance = nearest_by_search(p.real(), from.real(), to.real());
      CHECK(about(distance_to_segment(p, from, to), distance) && on_segment(p, from, to) == about(distance, 0));
      gap = std::min(gap, distance);
    }
    auto on_both = [&](RealPoint p) {
      return about(nearest_by_search(p, a.real(), b.real()) + nearest_by_search(p, c.real(), d.real()), 0);
    };
    bool cross = false, parallel = (b - a).cross(d - c) == 0;
    if (a != b && c != d) {
      auto meeting = line_intersection(a, b, c, d);
      CHECK(meeting.has_value() != parallel);
      for (int i = 0; meeting && i < 4; i += 2)
        CHECK(about(distance_to_line(*meeting, points[i].real(), points[i + 1].real()), 0));
      cross = meeting && on_both(*meeting) && !about(gap, 0);
      RealPoint foot = line_projection(c, a, b);
      CHECK(about((foot - c.real()).dot((b - a).real()), 0) && turn_direction(a.real(), b.real(), foot) == 0);
      CHECK(about(distance_to_line(c, a, b), (foot - c.real()).length()));
      CHECK(about(line_reflection(c, a, b) + c.real(), foot * 2));
    }
    bool meet = cross || about(gap, 0), overlap = false;
    for (IntPoint p : points)
      for (IntPoint q : points) overlap |= meet && parallel && p < q && on_both(p.real()) && on_both(q.real());
    auto shared = segment_intersection(a, b, c, d);
    CHECK((int)shared.size() == meet + overlap && std::all_of(shared.begin(), shared.end(), on_both));
    CHECK(about(segment_distance(a, b, c, d), meet ? 0 : gap));
    for (long long scale : {1, 250000000}) {
      CHECK(segments_cross(a * scale, b * scale, c * scale, d * scale) == cross);
      CHECK(segments_intersect(a * scale, b * scale, c * scale, d * scale) == meet);
    }
  }
  CHECK(!on_segment(IntPoint{999999999, 999999998}, {0, 0}, {1000000000, 999999999}));
  for (long double scale : {1e-6L, 1.0L, 1e6L, 1e9L}) {
    for (int round = 0; round < 300; ++round) {
      RealPoint a = draw_real(scale), b = draw_real(scale), c = draw_real(scale), d = draw_real(scale);
      RealPoint foot = line_projection(c, a, b), meeting = *line_intersection(a, b, c, d);
      CHECK(turn_direction(a, b, foot) == 0 && dot_sign(a, b, foot, c) == 0);
      CHECK(turn_direction(a, b, meeting) == 0 && turn_direction(c, d, meeting) == 0);
      CHECK(turn_direction(a, b, foot + (b - a).unit().perpendicular() * (scale * 1e-5)) == 1);
      CHECK(on_segment(a + (b - a) / 3, a, b) && !line_intersection(a, b, c, c + (b - a) / 3));
      Point2D<double> p{double(a.x), double(a.y)}, q{double(b.x), double(b.y)}, r{double(c.x), double(c.y)};
      CHECK(turn_direction(p, q, line_projection(r, p, q)) == 0 && on_segment(p + (q - p) / 3, p, q));
    }
  }
}
