#include "linear_algebra/gauss.hpp"
#include "math/dynamic_modint.hpp"

void run() {
  using Mint = DynamicModInt<41>;
  for (int round = 0; round < 300; ++round) {
    Mint::set_mod(round % 3 ? draw(1, 36) : draw(1, 2e9));
    int n = draw(0, 6);
    std::vector<std::vector<Mint>> a;
    std::vector<std::vector<double>> real;
    for (int i = 0; i < n; ++i) {
      auto row = draw_vector<int>(n, -6, 6);
      a.emplace_back(row.begin(), row.end()), real.emplace_back(row.begin(), row.end());
    }
    CHECK(determinant_any_mod(a) == std::llround(matrix_determinant(real)));
  }
}
