#include "geometry/points_in_triangle.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::vector<IntPoint> corners(in.read());
  for (IntPoint& p : corners) in >> p.x >> p.y;
  std::vector<IntPoint> points(in.read());
  for (IntPoint& p : points) in >> p.x >> p.y;
  PointsInTriangle counter(corners, points);
  for (int queries = in.read(); queries--;) {
    int a = in.read(), b = in.read(), c = in.read();
    out << counter.count(a, b, c) << '\n';
  }
}
