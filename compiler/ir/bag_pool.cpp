#include "compiler/ir/bag_pool.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <vector>

namespace pile::ir {

struct BagPool::Table {
  // Hashes and compares bags by their heaps, though the set holds only their numbers.
  struct ByHeaps {
    const Table* table;

    size_t operator()(int64_t bag) const {
      const auto heaps = table->Heaps(bag);
      return boost::hash_range(heaps.begin(), heaps.end());
    }
    bool operator()(int64_t a, int64_t b) const {
      return std::ranges::equal(table->Heaps(a), table->Heaps(b));
    }
  };

  std::span<const int64_t> Heaps(int64_t bag) const {
    return {heaps.data() + begins[bag], heaps.data() + begins[bag + 1]};
  }

  std::vector<int64_t> heaps;
  std::vector<size_t> begins{0};
  boost::unordered_flat_set<int64_t, ByHeaps, ByHeaps> bags{0, ByHeaps{this}, ByHeaps{this}};
};

BagPool::BagPool() : table_(std::make_unique<Table>()) { Intern({}); }

BagPool::~BagPool() = default;

int64_t BagPool::Intern(std::span<const int64_t> heaps) {
  // The bag is appended on trial, and taken off again if it is already known.
  Table& table = *table_;
  const size_t begin = table.heaps.size();
  std::ranges::remove_copy(heaps, std::back_inserter(table.heaps), 0);
  std::sort(table.heaps.begin() + static_cast<ptrdiff_t>(begin), table.heaps.end());
  table.begins.push_back(table.heaps.size());
  const auto [bag, is_new] = table.bags.insert(std::ssize(table.begins) - 2);
  if (!is_new) {
    table.begins.pop_back();
    table.heaps.resize(begin);
  }
  return *bag;
}

std::span<const int64_t> BagPool::operator[](int64_t bag) const { return table_->Heaps(bag); }

size_t BagPool::bytes() const {
  return sizeof(int64_t) *
         (table_->heaps.capacity() + table_->begins.capacity() + table_->bags.bucket_count());
}

}  // namespace pile::ir
