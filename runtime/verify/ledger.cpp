#include "runtime/verify/ledger.h"

#include <boost/unordered/unordered_map.hpp>

#include "compiler/messages/verify.h"
#include "runtime/solve/position_text.h"

namespace pile::verify {

struct Ledger::Table {
  boost::unordered_map<std::vector<int64_t>, size_t> ids;
  std::vector<const std::vector<int64_t>*> positions;
  std::vector<int64_t> key;
};

Ledger::Ledger(ir::Module& module, const ir::Game& game, exec::Context& context)
    : game_(game),
      context_(context),
      moves_(module, game, context),
      table_(std::make_unique<Table>()) {}

Ledger::~Ledger() { budget().Release(charged_); }

size_t Ledger::size() const { return table_->positions.size(); }

size_t Ledger::IdOf(exec::Batch positions, size_t row) {
  std::vector<int64_t>& key = table_->key;
  key.clear();
  for (const int64_t* const column : positions.columns) key.push_back(column[row]);
  const auto [entry, is_new] = table_->ids.try_emplace(key, size());
  if (is_new) {
    table_->positions.push_back(&entry->first);
    Charge(kBytesPerPosition + key.size() * sizeof(int64_t));
  }
  return entry->second;
}

solve::Columns Ledger::PositionsOf(std::span<const size_t> ids) const {
  solve::Columns positions(game_.width());
  for (const size_t id : ids) positions.Append(*table_->positions[id]);
  return positions;
}

void Ledger::Charge(size_t bytes) {
  budget().Reserve(bytes);
  charged_ += bytes;
}

Failure Ledger::Refutation(size_t id, const Text& claim) const {
  const std::string name = solve::PositionText(game_, context_.bags(), *table_->positions[id]);
  return Failure::Undecided(
      {.cause = {msg::kSelfCheckFailed, name, claim}, .notes = {msg::kSelfCheckFailedNote}});
}

}  // namespace pile::verify
