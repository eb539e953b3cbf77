#include "geometry/convex_hull.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    std::vector<IntPoint> points(in.read());
    for (IntPoint& p : points) in >> p.x >> p.y;
    auto hull = convex_hull(points);
    auto [i, j] = hull_diameter(hull);
    // Searching from both ends gives two indices even if all points coincide.
    out << std::find(points.begin(), points.end(), hull[i]) - points.begin() << ' ';
    out << points.rend() - std::find(points.rbegin(), points.rend(), hull[j]) - 1 << '\n';
  }
}
