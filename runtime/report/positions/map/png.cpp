#include "runtime/report/positions/map/png.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/crc.hpp>

#include "runtime/report/positions/palette.h"

namespace pile::report {
namespace {

std::string BigEndian(uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

uint32_t Adler32(const std::string& bytes) {
  constexpr uint32_t kModulus = 65521;
  uint32_t sum = 1;
  uint32_t sum_of_sums = 0;
  for (const char byte : bytes) {
    sum = (sum + static_cast<uint8_t>(byte)) % kModulus;
    sum_of_sums = (sum_of_sums + sum) % kModulus;
  }
  return sum_of_sums << 16 | sum;
}

// Boost gives the bare stream, which the zlib format puts between a header and a checksum.
std::string Zlib(const std::string& bytes) {
  namespace zlib = boost::beast::zlib;
  zlib::deflate_stream stream;
  std::string packed(stream.upper_bound(bytes.size()), '\0');
  zlib::z_params params{.next_in = bytes.data(),
                        .avail_in = bytes.size(),
                        .next_out = packed.data(),
                        .avail_out = packed.size()};
  boost::beast::error_code end_of_stream;
  stream.write(params, zlib::Flush::finish, end_of_stream);
  packed.resize(params.total_out);
  return "\x78\x9c" + packed + BigEndian(Adler32(bytes));
}

std::string Chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  return BigEndian(data.size()) + body + BigEndian(crc.checksum());
}

std::string Base64(const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using Encoder =
      iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
  return std::string(Encoder(bytes.begin()), Encoder(bytes.end())) +
         std::string((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace

std::string Base64Png(const Grid& grid, size_t cell_width, size_t cell_height) {
  // Eight bits a pixel, which index a palette; the only compression and filtering; no interlace.
  const std::string format = {8, 3, 0, 0, 0};
  std::string palette;
  for (const Shade& shade : Shades()) palette += BigEndian(shade.rgb).substr(1);
  std::string lines;
  for (size_t row = 0; row < grid.height(); ++row) {
    std::string line(1, '\0');  // 0: the line is not filtered
    for (size_t column = 0; column < grid.width(); ++column)
      line.append(cell_width, static_cast<char>(grid.At(row, column)));
    for (size_t i = 0; i < cell_height; ++i) lines += line;
  }
  return Base64("\x89PNG\r\n\x1a\n" +
                Chunk("IHDR", BigEndian(grid.width() * cell_width) +
                                  BigEndian(grid.height() * cell_height) + format) +
                Chunk("PLTE", palette) + Chunk("IDAT", Zlib(lines)) + Chunk("IEND", ""));
}

}  // namespace pile::report
