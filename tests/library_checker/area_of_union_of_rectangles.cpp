#include "data_structure/rectangle_union_area.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::vector<std::array<int, 4>> rectangles(in.read());
  in >> rectangles;
  out << rectangle_union_area(rectangles) << '\n';
}
