#include "math/kth_root_mod.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int t = in.read(); t--;) {
    int k = in.read(), a = in.read(), p = in.read();
    out << kth_root_mod(a, k, p) << '\n';
  }
}
