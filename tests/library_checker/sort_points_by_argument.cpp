#include "geometry/argument_sort.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::vector<IntPoint> points(in.read());
  for (IntPoint& p : points) in >> p.x >> p.y;
  sort_by_argument(points);
  for (IntPoint p : points) out << p.x << ' ' << p.y << '\n';
}
