#include "runtime/report/positions/palette.h"

#include <algorithm>

#include "compiler/messages/positions.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

// Levels 0 to 3 have a shade each. Then come one for deeper levels and one for no known level.
constexpr int kDeep = 4;
constexpr int kSideShades = 6;
constexpr uint8_t kDraw = 2 * kSideShades;
constexpr uint8_t kUnknown = kDraw + 1;
constexpr uint8_t kBlank = kDraw + 2;

constexpr Shade kShades[] = {
    {0x3d1404, true, 52, '0'},   {0x6e2507, true, 88, '1'},   {0x9c3706, true, 124, '2'},
    {0xbd4b09, true, 130, '3'},  {0xd9640f, true, 166, '#'},  {0xbd4b09, true, 130, 'L'},
    {0xeef5fc, false, 231, ','}, {0xd9e9f7, false, 195, '.'}, {0xb5d5ee, false, 153, ':'},
    {0x96c4e8, false, 117, '-'}, {0x78b4e0, false, 75, '+'},  {0xb5d5ee, false, 153, 'w'},
    {0xc4c4c4, false, 250, '='}, {0xf5eea3, false, 229, '?'}, {0xffffff, false, 231, ' '},
};

}  // namespace

std::span<const Shade> Shades() { return kShades; }

uint8_t ShadeOf(Value value) {
  if (!value.known()) return kUnknown;
  if (value.drawn()) return kDraw;
  const int64_t step = value.level ? std::min<int64_t>(*value.level, kDeep) : kDeep + 1;
  return (value.won() ? kSideShades : 0) + step;
}

uint8_t BlankShade() { return kBlank; }

Text ShadeName(uint8_t shade) {
  if (shade == kDraw) return msg::kDrawnLevelName;
  if (shade == kUnknown) return msg::kMoveUndecided;
  if (shade == kBlank) return msg::kShadeBlank;
  Value value = Value::OfOutcome(shade < kSideShades ? -1 : 1);
  const int step = shade % kSideShades;
  if (step <= kDeep) value.level = step;
  return step == kDeep ? Text(msg::kShadeDeeper, LevelName(value)) : LevelName(value);
}

}  // namespace pile::report
