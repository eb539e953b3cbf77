#include "geometry/convex_hull.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    std::vector<IntPoint> points(in.read());
    for (IntPoint& p : points) in >> p.x >> p.y;
    auto hull = convex_hull(points);
    out << hull.size() << '\n';
    for (IntPoint p : hull) out << p.x << ' ' << p.y << '\n';
  }
}
