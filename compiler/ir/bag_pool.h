#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace pile::ir {

// Numbers bags of heaps, so that a bag fits one slot. The empty bag is 0. For one thread.
class BagPool {
 public:
  BagPool();
  ~BagPool();

  // `heaps` may come in any order, but not from this pool; zeros vanish.
  int64_t Intern(std::span<const int64_t> heaps);
  // Ascending. Valid until the next Intern.
  std::span<const int64_t> operator[](int64_t bag) const;
  size_t bytes() const;

 private:
  struct Table;
  std::unique_ptr<Table> table_;
};

}  // namespace pile::ir
