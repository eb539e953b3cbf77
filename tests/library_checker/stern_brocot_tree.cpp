#include <algorithm>

#include "math/stern_brocot.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  auto read_path = [&] {
    int p = in.read(), q = in.read();
    return stern_brocot_path(p, q);
  };
  for (int cases = in.read(); cases--; out << '\n') {
    auto task = in.read<std::string>();
    FareyInterval range;
    if (task == "ENCODE_PATH") {
      auto path = read_path();
      out << path.size() << ' ' << path;
    } else if (task == "DECODE_PATH") {
      std::vector<std::pair<char, long long>> path(in.read());
      in >> path;
      for (auto [side, count] : path) range.descend(side, count);
      out << range.node();
    } else if (task == "LCA") {
      auto a = read_path(), b = read_path();
      for (std::size_t i = 0; i < std::min(a.size(), b.size()) && a[i].first == b[i].first; ++i) {
        range.descend(a[i].first, std::min(a[i].second, b[i].second));
        if (a[i] != b[i]) break;
      }
      out << range.node();
    } else if (task == "ANCESTOR") {
      long long depth = in.read();
      for (auto [side, count] : read_path()) {
        range.descend(side, std::min(count, depth));
        depth -= std::min(count, depth);
      }
      if (depth > 0) out << -1;
      else out << range.node();
    } else {
      for (auto [side, count] : read_path()) range.descend(side, count);
      out << range.low << ' ' << range.high;
    }
  }
}
