#include "linear_algebra/bit_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::string> rows(n);
  in >> rows;
  out << (BitMatrix(rows).rank() == n ? "1\n" : "0\n");
}
