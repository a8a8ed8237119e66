#pragma once

#include <map>

#include "compiler/sema/constant_folder.h"
#include "compiler/sema/document.h"

namespace pile::sema {

struct InFileOrder {
  bool operator()(const Symbol* a, const Symbol* b) const { return a->span.begin < b->span.begin; }
};

// The params and consts that some text reads, directly or through defs and consts, each with the
// first place that reads it. This follows the text, not the IR, in which `0 * S` reads nothing.
using Reads = std::map<const Symbol*, Span, InFileOrder>;

struct Constant {
  Value value;
  Reads reads;
};

// What the lowering of all of a file's tasks shares.
struct Unit {
  Unit(Sources& all_sources, const std::string& path, std::string_view bytes,
       Program::Options given_options)
      : sources(all_sources),
        options(std::move(given_options)),
        folder(module, options.on_step),
        names(sources, effort),
        document(sources, names, effort, path, bytes, options) {}

  Sources& sources;
  Program::Options options;
  ir::Module module;
  ConstantFolder folder;
  Effort effort;
  Names names;
  Document document;
  // The consts as the file defines them, for any task that overrides nothing that they read.
  std::map<const Symbol*, Constant> constants;
};

}  // namespace pile::sema
