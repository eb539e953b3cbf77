#include "../graph/small_graphs.hpp"

std::string brackets(const SmallGraph& tree, int v, int parent = -1) {
  std::multiset<std::string> children;
  for (int to : tree.lists[v])
    if (to != parent) children.insert(brackets(tree, to, v));
  return std::accumulate(children.begin(), children.end(), std::string("(")) + ")";
}

void run() {
  TreeShapes shapes;
  std::vector<std::pair<std::string, int>> seen[2];
  for (int round = 0; round < 150; ++round) {
    SmallGraph tree = draw_tree(draw(1, 8));
    int root = draw(0, tree.n - 1);
    std::string least = brackets(tree, root);
    seen[0].emplace_back(least, shapes.rooted(tree.lists, root)[root]);
    for (int v = 0; v < tree.n; ++v) least = std::min(least, brackets(tree, v));
    seen[1].emplace_back(least, shapes.unrooted(ArrayGraph(tree, 1).lists));
    for (const auto& trees : seen)
      for (const auto& [text, shape] : trees) CHECK((text == trees.back().first) == (shape == trees.back().second));
  }
}
