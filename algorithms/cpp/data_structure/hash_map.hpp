// A fast map from integers, with a random hash so that no prepared test can slow it down.
// Also: hashmap, hash_table, associative_array, fast_map, gp_hash_table, unordered_map, dict, counter
// Complexity: O(1) expected per operation
//
// IntegerMap<Value>(): an empty map. Keys are integers of up to 64 bits, taken as long long. A range-for visits
//   the (key, value) pairs, in the order of insertion if none was erased. It may change values, but not keys.
//   map[key]: the key's value, inserted as Value() if it is missing. The reference stays valid
//     until that key is erased.
//   get(key, otherwise = Value()): the key's value, or `otherwise`. Inserts nothing.
//   contains(key), count(key), find(key), size(), empty(), clear(), reserve(count): as in std::unordered_map.
//   erase(key): whether the key was there.
//   items(): a vector of the pairs.
//
// Example:
//   IntegerMap<int> counts;
//   ++counts[-5], ++counts[1LL << 60], ++counts[-5];
//   assert(counts.get(-5) == 2 && counts.get(7, -1) == -1 && counts.size() == 2);
//   for (auto [key, count] : counts) assert(count == (key < 0 ? 2 : 1));
#pragma once
#include <chrono>
#include <cstdint>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

// The pairs are numbered from 1 and never move, so swap(map[a], map[b]) is safe. A slot of the table holds
// a pair's number in the bits of `mask`, or 0, and above them some bits of the hash to reject other keys by.
template <class Value> class IntegerMap {
  using Item = std::pair<long long, Value>;

 public:
  template <class Seen> struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = Seen*;
    using reference = Seen&;
    const IntegerMap* owner;
    uint32_t id;

    Seen& operator*() const { return owner->item(id); }
    Seen* operator->() const { return &owner->item(id); }
    bool operator==(Iterator other) const { return id == other.id; }
    bool operator!=(Iterator other) const { return id != other.id; }
    Iterator& operator++() { return *this = {owner, owner->after(id)}; }
    Iterator operator++(signed) { return std::exchange(*this, {owner, owner->after(id)}); }
  };

  IntegerMap() = default;
  IntegerMap(IntegerMap&& other) noexcept { std::swap(state, other.state); }
  IntegerMap(const IntegerMap& other) {
    for (const Item& x : other) (*this)[x.first] = x.second;
  }
  IntegerMap& operator=(IntegerMap other) noexcept {
    std::swap(state, other.state);
    return *this;
  }

  int size() const { return state.size; }
  bool empty() const { return state.size == 0; }
  void clear() { state = State(); }
  bool contains(long long key) const { return id_of(key) != 0; }
  int count(long long key) const { return contains(key); }
  std::vector<Item> items() const { return std::vector<Item>(begin(), end()); }
  Iterator<Item> begin() { return {this, after(0)}; }
  Iterator<Item> end() { return {this, 0}; }
  Iterator<Item> find(long long key) { return {this, id_of(key)}; }
  Iterator<const Item> begin() const { return {this, after(0)}; }
  Iterator<const Item> end() const { return {this, 0}; }
  Iterator<const Item> find(long long key) const { return {this, id_of(key)}; }

  Value get(long long key, Value otherwise = Value()) const {
    uint32_t id = id_of(key);
    return id ? item(id).second : otherwise;
  }

  Value& operator[](long long key) {
    uint32_t at = locate(key);
    if (slots()[at]) return item(slots()[at] & state.mask).second;
    if (2 * state.size > state.mask) {
      reserve(2 * state.size);
      at = locate(key);
    }
    uint32_t id = unused_id();
    slots()[at] = (hash(key) & ~state.mask) | id;
    ++state.size;
    item(id).first = key;
    return item(id).second;
  }

  bool erase(long long key) {
    uint32_t *table = slots(), mask = state.mask, hole = locate(key), id = table[hole] & mask;
    if (!id) return false;
    item(id) = {std::exchange(state.erased, id), Value()};
    --state.size;
    // Later keys of the run move back, unless that would put them before their homes.
    for (uint32_t at = (hole + 1) & mask; table[at]; at = (at + 1) & mask)
      if (((at - hash(item(table[at] & mask).first)) & mask) >= ((at - hole) & mask))
        table[std::exchange(hole, at)] = table[at];
    table[hole] = 0;
    return true;
  }

  void reserve(std::size_t wanted) {
    uint32_t mask = state.mask;
    while (mask / 2 + 1 < wanted) mask = 2 * mask + 1;
    if (mask == state.mask) return;
    auto table = std::make_unique<uint32_t[]>(mask + 1);
    for (uint32_t id = after(0); id; id = after(id)) {
      uint32_t code = hash(item(id).first), at = code & mask;
      while (table[at]) at = (at + 1) & mask;
      table[at] = (code & ~mask) | id;
    }
    state.table = std::move(table);
    state.mask = mask;
  }

 private:
  // A map of one key makes one small allocation, since solutions keep a map for each vertex.
  struct State {
    std::unique_ptr<Item> first;
    std::vector<std::unique_ptr<Item[]>> blocks;  // Block b has the pairs from number 2 << b on.
    std::unique_ptr<uint32_t[]> table;
    mutable uint32_t first_table[2] = {};
    uint32_t mask = 1, size = 0, last_id = 0;
    uint32_t erased = 0;  // The latest erased pair. Its key is the number of the one before.
  } state;

  uint32_t* slots() const { return state.table ? state.table.get() : state.first_table; }
  uint32_t id_of(long long key) const { return slots()[locate(key)] & state.mask; }

  Item& item(uint32_t id) const {
    uint32_t bit = 31 - __builtin_clz(id);
    return bit ? state.blocks[bit - 1][id - (1u << bit)] : *state.first;
  }

  static uint32_t hash(uint64_t key) {
    static const uint64_t salt = std::chrono::steady_clock::now().time_since_epoch().count() * 0xbf58476d1ce4e5b9;
    key = (key ^ salt) * 0x9e3779b97f4a7c15;
    return (uint32_t)((key ^ key >> 32) * 0xd6e8feb86659fd93 >> 32);
  }

  // The key's slot, or the free one where it belongs.
  uint32_t locate(long long key) const {
    uint32_t *table = slots(), mask = state.mask, code = hash(key), at = code & mask;
    while (table[at] && ((table[at] ^ code) > mask || item(table[at] & mask).first != key)) at = (at + 1) & mask;
    return at;
  }

  // The next pair that is not erased, or 0.
  uint32_t after(uint32_t id) const {
    while (++id <= state.last_id)
      if (!state.erased || id_of(item(id).first) == id) return id;
    return 0;
  }

  uint32_t unused_id() {
    if (state.erased) return std::exchange(state.erased, (uint32_t)item(state.erased).first);
    uint32_t id = ++state.last_id;
    if (id == 1) state.first = std::make_unique<Item>();
    else if ((id & (id - 1)) == 0) state.blocks.push_back(std::make_unique<Item[]>(id));
    return id;
  }
};
