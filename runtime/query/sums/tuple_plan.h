#pragma once

#include <optional>
#include <vector>

#include "runtime/query/method.h"
#include "runtime/query/sums/sole_start.h"

namespace pile::query {

// A task taken apart into what each param decides alone, the order among the params, and what reads
// only the Grundy value of the whole start.
struct TuplePlan {
  struct Param {
    ir::Var var;
    ir::Expr list;                  // reads no other param
    std::vector<ir::Expr> filters;  // its part of `where`
    std::vector<size_t> heaps;      // those of the start that read it
    std::vector<ir::Expr> shares;   // its part of each weight
    // Along a chain, a param less its offset never falls.
    int64_t offset = 0;
  };

  struct Item {
    ir::Expr of_value;             // its argument, or the part of it that reads no param
    std::optional<size_t> weight;  // the rest of a sum's argument
  };

  ir::Var value;  // stands for the Grundy value
  std::vector<Param> params;
  std::vector<std::vector<size_t>> chains;  // every param is in one
  std::vector<size_t> fixed_heaps;          // that read no param
  ir::Expr condition;                       // the part of `where` that reads no param
  std::vector<Item> items;
  size_t weights = 0;
  // The starts that are skipped but that the filters let in, as rows: 1, then each weight.
  std::optional<ir::Branch> skipped;
  double values_listed = 0;  // by all the params together
};

// `unfinished_from` is as in analysis::Sum.
std::optional<TuplePlan> PlanTuples(const Inquiry& inquiry, const SoleStart& start,
                                    int64_t unfinished_from);

}  // namespace pile::query
