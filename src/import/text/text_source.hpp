#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "import/bytes/byte_source.hpp"

namespace baccarat::history {

// A file as UTF-8 with \n line ends, whatever it was saved as.
class TextSource {
public:
  explicit TextSource(ByteSource bytes);

  // The first sample_bytes or so. They are also the first piece.
  std::string_view sample() const { return text_; }
  bool sample_is_whole() const { return ended_; }

  // To wide_sample_bytes or so. Only before the first piece is taken.
  void widen_sample();

  std::string_view next();

  // Why the text stopped early: the file is binary, or past a limit.
  const std::optional<std::string>& failure() const { return failure_; }
  void fail(std::string cause);

private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, utf32_little, utf32_big, gbk, big5 };

  void pull(std::size_t at_least);
  void detect_encoding();
  void decode();
  std::size_t decode_wide();
  std::size_t decode_chinese();
  void tidy_line_ends();

  ByteSource bytes_;
  Encoding encoding_ = Encoding::utf8;
  std::string raw_;
  std::string text_;
  std::uint64_t bytes_read_ = 0;
  std::int64_t line_ = 1;
  bool ended_ = false;
  bool sample_given_ = false;
  bool after_carriage_return_ = false;
  std::optional<std::string> failure_;
};

}  // namespace baccarat::history
