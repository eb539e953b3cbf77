#include "geometry/closest_pair.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    std::vector<IntPoint> points(in.read());
    for (IntPoint& p : points) in >> p.x >> p.y;
    out << closest_pair(points) << '\n';
  }
}
