#include "geometry/enclosing_circle.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::vector<IntPoint> points(in.read());
  for (IntPoint& p : points) in >> p.x >> p.y;
  auto rim = enclosing_support(points);
  for (IntPoint p : points) {
    int side = rim.size() == 2 ? dot_sign(p, rim[0], p, rim[1]) : in_circumcircle(p, rim[0], rim[1], rim[2]);
    out << (side == 0 ? '1' : '0');
  }
  out << '\n';
}
