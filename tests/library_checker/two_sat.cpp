#include "misc/fast_io.hpp"
#include "sat/two_sat.hpp"

int main() {
  FastInput in;
  FastOutput out;
  in.read<std::string>(), in.read<std::string>();
  int n = in.read(), clauses = in.read();
  TwoSat formula(n);
  while (clauses--) {
    int a = in.read(), b = in.read();
    in.read();
    formula.add_clause(std::abs(a) - 1, a > 0, std::abs(b) - 1, b > 0);
  }
  if (auto values = formula.solve()) {
    out << "s SATISFIABLE\nv ";
    for (int i = 1; i <= n; ++i) out << ((*values)[i - 1] ? i : -i) << ' ';
    out << "0\n";
  } else {
    out << "s UNSATISFIABLE\n";
  }
}
