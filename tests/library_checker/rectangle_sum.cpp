#include "data_structure/rectangle_sum.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  RectangleSum points;
  for (int i = 0; i < n + queries; ++i) {
    if (i < n) {
      int x = in.read(), y = in.read();
      points.add(x, y, in.read());
    } else {
      int x1 = in.read(), y1 = in.read(), x2 = in.read(), y2 = in.read();
      points.query(x1, y1, x2, y2);
    }
  }
  for (long long sum : points.answers()) out << sum << '\n';
}
