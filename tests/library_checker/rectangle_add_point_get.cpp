#include "data_structure/rectangle_sum.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  RectangleSum corners;
  for (int i = 0; i < n + queries; ++i) {
    if (i < n || in.read() == 0) {
      int x1 = in.read(), y1 = in.read(), x2 = in.read(), y2 = in.read(), weight = in.read();
      corners.add(x1, y1, weight);
      corners.add(x1, y2, -weight);
      corners.add(x2, y1, -weight);
      corners.add(x2, y2, weight);
    } else {
      int x = in.read(), y = in.read();
      corners.query(0, 0, x + 1, y + 1);
    }
  }
  for (long long sum : corners.answers()) out << sum << '\n';
}
