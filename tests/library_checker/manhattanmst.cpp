#include "geometry/manhattan_mst.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::vector<IntPoint> points(in.read());
  for (IntPoint& p : points) in >> p.x >> p.y;
  auto [total, edges] = manhattan_mst(points);
  out << total << '\n';
  for (auto edge : edges) out << edge << '\n';
}
