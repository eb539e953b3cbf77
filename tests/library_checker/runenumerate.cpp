#include "misc/fast_io.hpp"
#include "string/periodic_runs.hpp"

int main() {
  FastInput in;
  FastOutput out;
  auto runs = periodic_runs(in.read<std::string>());
  out << runs.size() << '\n';
  for (auto [period, l, r] : runs) out << period << ' ' << l << ' ' << r << '\n';
}
