#include "math/discrete_log.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    int x = in.read(), y = in.read(), m = in.read();
    out << discrete_log(x, y, m) << '\n';
  }
}
