// The result of splitting a graph into components: their number, and each vertex's own.
// Also: component_ids
// Complexity: O(n) for the groups
// Rare: yes
//
// GraphComponents: a partition of the vertices.
//   count: the number of components.
//   id[v]: the component of v, in [0, count).
//   groups(): each component's vertices, ascending.
//
// Example:
//   GraphComponents parts{2, {0, 1, 0}};
//   assert(parts.groups()[0] == std::vector<int>({0, 2}));
#pragma once
#include <vector>

struct GraphComponents {
  int count;
  std::vector<int> id;

  std::vector<std::vector<int>> groups() const {
    std::vector<std::vector<int>> members(count);
    std::vector<int> size(count);  // Reserving saves a third of the time on Library Checker's scc.
    for (int component : id) ++size[component];
    for (int i = 0; i < count; ++i) members[i].reserve(size[i]);
    for (int v = 0; v < (int)id.size(); ++v) members[id[v]].push_back(v);
    return members;
  }
};
