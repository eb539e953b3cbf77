#include "math/power_tower.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int t = in.read(); t--;) {
    int a = in.read(), height = in.read(), m = in.read();
    out << tetration_mod(a, height, m) << '\n';
  }
}
