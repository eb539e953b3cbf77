#include "dp/min_plus_convolution.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  std::vector<int> a(n), b(m);
  in >> a >> b;
  out << min_plus_concave(a, b) << '\n';
}
