#include "runtime/report/positions/svg.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <sstream>

#include "runtime/report/escape.h"
#include "runtime/report/positions/terminal.h"

namespace pile::report {
namespace {

// Of an average character of a wide sans-serif font, as a share of the font's size.
constexpr double kCharacterWidth = 0.58;
constexpr double kBoldWidening = 1.12;

std::string Escaped(const std::string& text) {
  std::string escaped;
  for (const char byte : Printable(text)) {
    const bool special = byte == '<' || byte == '>' || byte == '&' || byte == '"';
    escaped += special ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  }
  // XML has no way to write these two non-characters.
  for (const char* banned : {"\uFFFE", "\uFFFF"}) {
    for (size_t at = 0; (at = escaped.find(banned, at)) != std::string::npos;) {
      escaped.replace(at, 3, "\uFFFD");
    }
  }
  return escaped;
}

}  // namespace

std::string HexColour(uint32_t rgb) { return fmt::format("#{:06x}", rgb); }

Svg::Svg(const Text& title, Language language)
    : language_(language), title_(Escaped(title.In(language))) {
  Write({kMargin, kMargin + 10}, title, {.size = 22, .bold = true});
}

void Svg::Cover(Point point) {
  extent_ = {std::max(extent_.x, point.x), std::max(extent_.y, point.y)};
}

double Svg::WidthOf(const Text& text, const Font& font) const {
  return static_cast<double>(DisplayWidth(Printable(text.In(language_)))) * font.size *
         kCharacterWidth * (font.bold ? kBoldWidening : 1);
}

void Svg::Write(Point at, const Text& text, const Font& font) {
  constexpr const char* kAnchors[] = {"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  constexpr double kShareToTheRight[] = {1, 0.5, 0};
  // Not every viewer knows dominant-baseline, so the baseline is placed here.
  constexpr double kMiddleToBaseline = 0.35;
  const auto anchor = static_cast<size_t>(font.anchor);
  body_ += fmt::format(R"(<text x="{:.0f}" y="{:.0f}" font-size="{:.0f}" fill="{}"{}{}>{}</text>)"
                       "\n",
                       at.x, at.y + kMiddleToBaseline * font.size, font.size,
                       HexColour(font.colour), kAnchors[anchor],
                       font.bold ? R"( font-weight="bold")" : "", Escaped(text.In(language_)));
  Cover({at.x + kShareToTheRight[anchor] * WidthOf(text, font), at.y + font.size / 2});
}

void Svg::Box(Point corner, Point size, const Paint& paint) {
  body_ +=
      fmt::format(R"(<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" fill="{}")",
                  corner.x, corner.y, size.x, size.y, paint.fill ? HexColour(*paint.fill) : "none");
  if (paint.radius > 0) body_ += fmt::format(R"( rx="{}")", paint.radius);
  if (paint.outline > 0) {
    body_ += fmt::format(R"( stroke="{}" stroke-width="{}")", HexColour(kInk), paint.outline);
  }
  body_ += "/>\n";
  Cover({corner.x + size.x, corner.y + size.y});
}

void Svg::Curve(Point from, double bend_end, Point to, uint32_t colour, double width) {
  const double middle = (from.x + bend_end) / 2;
  body_ += fmt::format(
      R"(<path d="M{0:.0f} {1:.0f}C{2:.0f} {1:.0f} {2:.0f} {5:.0f} {3:.0f} {5:.0f}H{4:.0f}")"
      R"( fill="none" stroke="{6}" stroke-width="{7}"/>)"
      "\n",
      from.x, from.y, middle, bend_end, to.x, to.y, HexColour(colour), width);
}

void Svg::Image(Point corner, Point size, std::string_view base64_png) {
  body_ += fmt::format(
      R"(<image x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" preserveAspectRatio="none")"
      R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")"
      R"( xlink:href="data:image/png;base64,{}"/>)"
      "\n",
      corner.x, corner.y, size.x, size.y, base64_png);
  Cover({corner.x + size.x, corner.y + size.y});
}

void Svg::Footnote(const Text& text) {
  constexpr Font kFont{.size = 13, .colour = kFaintInk};
  constexpr int kLeastColumns = 60;
  const auto columns = static_cast<int>((extent_.x - kMargin) / (kFont.size * kCharacterWidth));
  const Style style{.language = language_, .columns = std::max(columns, kLeastColumns)};
  std::stringstream lines;
  WriteWrapped(lines, style.Say(text), style);
  extent_.y += kFont.size;
  for (std::string line; std::getline(lines, line);) Write({kMargin, extent_.y + 12}, line, kFont);
}

void Svg::Finish(std::ostream& out) const {
  out << fmt::format(
             R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
             R"( width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img")"
             R"( font-family="Helvetica, Arial, sans-serif">)"
             "\n<title>{2}</title>\n"
             R"(<rect width="100%" height="100%" fill="#ffffff"/>)"
             "\n",
             extent_.x + kMargin, extent_.y + kMargin, title_)
      << body_ << "</svg>\n";
}

}  // namespace pile::report
