#include "small_shapes.hpp"

bool lies_on(RealPoint p, Circle2D circle) { return about((p - circle.center).length(), circle.radius); }

double overlap_by_slices(Circle2D c, Circle2D d) {
  double area = 0, gap = (c.center - d.center).length();
  for (double x = -6 + 0.01; x < 6; x += 0.02) {
    double height = std::min(c.radius * c.radius - x * x, d.radius * d.radius - (x - gap) * (x - gap));
    if (height > 0) area += 0.04 * std::sqrt(height);
  }
  return area;
}

void run() {
  for (int round = 0; round < 1000; ++round) {
    IntPoint a = draw_point(), b = round % 20 ? draw_point() : a, p = draw_point();
    long long ra = draw(1, 5), rb = draw(1, 5), scale = 200000000;
    Circle2D c{a.real(), (long double)ra}, d{b.real(), (long double)rb};
    long double gap = (a - b).length();
    int relation = (gap > ra + rb) + (gap >= ra + rb) + (gap > std::abs(ra - rb)) + (gap >= std::abs(ra - rb));
    if (a == b && ra == rb) relation = -1;
    CHECK(circle_relation(a * scale, ra * scale, b * scale, rb * scale) == relation);
    auto shared = circle_intersections(c, d);
    CHECK((int)shared.size() == (relation < 0 ? 0 : 2 - std::abs(relation - 2)));
    CHECK(shared.size() < 2 || !about(shared[0], shared[1]));
    for (RealPoint q : shared) CHECK(lies_on(q, c) && lies_on(q, d) && c.contains(q));
    auto tangents = circle_tangents(c, d);
    CHECK((int)tangents.size() == std::max<int>(relation, 0));
    for (auto [from, to] : tangents) {
      CHECK(lies_on(from, c) && lies_on(to, d) && about((from - c.center).cross(to - d.center), 0));
      CHECK(about((from - c.center).dot(to - from), 0));
      int same = 0;
      for (auto other : tangents) same += about(from, other.first);
      CHECK(same == 1);
    }
    CHECK((int)circle_tangents(c, {b.real(), 0}).size() == (gap > ra) + (gap >= ra));
    CHECK(c.contains(b.real()) == (gap <= ra));
    if (round < 200) CHECK(std::abs(circle_overlap_area(c, d) - overlap_by_slices(c, d)) < 0.02);
    if (p == b) continue;
    long long twice_area = (p - b).cross(a - b);
    auto hits = circle_line_intersections(c, b.real(), p.real());
    CHECK((int)hits.size() == 1 + geometry_sign(ra * ra * (p - b).norm() - twice_area * twice_area));
    CHECK(hits.size() < 2 || (hits[1] - hits[0]).dot((p - b).real()) > 0);
    for (RealPoint q : hits) CHECK(lies_on(q, c) && turn_direction(b.real(), p.real(), q) == 0);
    for (IntPoint q : {a, b, p}) CHECK(twice_area == 0 || lies_on(q.real(), circumcircle(a, b, p)));
  }
  CHECK(circle_relation(IntPoint{-1000000000, 0}, 1000000000, {1000000000, 1}, 1000000000) == 4);
  for (long double scale : {1e-10L, 1.0L, 1e6L, 1e12L}) {
    for (int round = 0; round < 100; ++round) {
      RealPoint a = draw_real(scale), b = draw_real(scale), touch = a + (b - a) / 3;
      Circle2D c{a, (touch - a).length()}, d{b, (touch - b).length()};
      CHECK(c.contains(touch) && d.contains(touch) && !c.contains(b));
      CHECK(circle_relation(a, c.radius, b, d.radius) == 3 && circle_relation(a, c.radius / 2, b, d.radius) == 4);
      CHECK(circle_intersections(c, d).size() == 1 && circle_tangents(c, d).size() == 3);
      CHECK(circle_line_intersections(c, touch, touch + (b - a).perpendicular()).size() == 1);
    }
  }
  CHECK(circle_relation(IntPoint{0, 0}, 1.5, IntPoint{3, 0}, 1.5) == 3);
  for (int round = 0; round < 500; ++round) {
    auto p = draw_points(4);
    if (turn_direction(p[1], p[2], p[3]) == 0) continue;
    int side = in_circumcircle(p[0].real(), p[1].real(), p[2].real(), p[3].real());
    CHECK((side >= 0) == circumcircle(p[1], p[2], p[3]).contains(p[0]));
    for (long long k : {1, 2499999}) CHECK(in_circumcircle(p[0] * k, p[1] * k, p[2] * k, p[3] * k) == side);
  }
}
