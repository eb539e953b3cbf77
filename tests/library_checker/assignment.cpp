#include "flow/assignment.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::vector<int>> cost(n, std::vector<int>(n));
  in >> cost;
  auto [total, columns] = min_cost_assignment(cost);
  out << total << '\n' << columns << '\n';
}
