#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/base/message.h"

namespace pile::report {

// `#0a0b0c`.
std::string HexColour(uint32_t rgb);

struct Point {
  double x = 0;
  double y = 0;
};

// A picture on white that grows to hold whatever is drawn. Later things lie on top.
class Svg {
 public:
  static constexpr uint32_t kInk = 0x1c2530;
  static constexpr uint32_t kFaintInk = 0x5b6672;
  static constexpr uint32_t kPaper = 0xffffff;
  static constexpr double kMargin = 28;

  enum class Anchor { kStart, kMiddle, kEnd };
  struct Font {
    double size = 14;
    uint32_t colour = kInk;
    Anchor anchor = Anchor::kStart;
    bool bold = false;
  };
  struct Paint {
    std::optional<uint32_t> fill = kPaper;
    double radius = 0;
    double outline = 0;  // its width
  };

  // Starts with the title, and leaves the room from `top()` down.
  Svg(const Text& title, Language language);
  static double top() { return kMargin + 44; }

  // The reader's font is not known, so this errs on the wide side.
  double WidthOf(const Text& text, const Font& font) const;

  // `at.y` is the middle of the line.
  void Write(Point at, const Text& text, const Font& font);
  void Box(Point corner, Point size, const Paint& paint);
  // Level at both ends: it bends until `bend_end`, and runs straight from there.
  void Curve(Point from, double bend_end, Point to, uint32_t colour, double width);
  // `png` is stretched, keeping its pixels sharp.
  void Image(Point corner, Point size, std::string_view base64_png);
  // Small print below all that is drawn so far, in lines no wider than that.
  void Footnote(const Text& text);

  Point extent() const { return extent_; }
  void Finish(std::ostream& out) const;

 private:
  void Cover(Point point);

  Language language_;
  std::string title_;
  std::string body_;
  Point extent_;
};

}  // namespace pile::report
