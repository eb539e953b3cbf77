#include "linear_algebra/bit_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  in.read();
  std::vector<std::string> a(n), b(m);
  in >> a >> b;
  BitMatrix c = BitMatrix(a) * BitMatrix(b);
  for (int i = 0; i < n; ++i) out << c.row(i) << '\n';
}
