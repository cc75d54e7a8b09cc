#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/bytes/byte_source.hpp"
#include "import/text/decoder.hpp"

namespace baccarat::history {

// A file as UTF-8 with \n line ends, whatever it was saved as. Unless something names its encoding, that is
// settled where the file first holds more than ASCII, which may be long after the sample.
class TextSource {
public:
  // `encoding` is the user's word for it, or empty.
  TextSource(ByteSource bytes, std::string_view encoding);

  const std::string& encoding() const { return encoding_; }

  // The first sample_bytes or so. They are also the first piece.
  std::string_view sample() const { return text_; }
  bool sample_is_whole() const { return ended_; }
  // To wide_sample_bytes or so. Only before the first piece is taken.
  void widen_sample();

  std::string_view next();

  // Why the text stopped early: the file is binary or past a limit, or its encoding must be named.
  const std::optional<std::string>& failure() const { return failure_; }
  void fail(std::string cause);
  // Where the encoding must be named. The likeliest is first.
  std::vector<std::string> possible_encodings() const { return possible_encodings_; }

  // Sentences for the summary, complete once the text is read.
  std::vector<std::string> remarks() const;

private:
  void use(std::string encoding);
  void settle_encoding(std::string& bytes);
  void take(std::string_view bytes);
  void tidy_line_ends();
  void note_damage();

  ByteSource bytes_;
  std::string encoding_;
  std::unique_ptr<Decoder> decoder_;  // none until the encoding is settled
  bool is_between_characters_ = true;
  std::string text_;
  std::uint64_t bytes_read_ = 0;
  std::int64_t line_ = 1;
  bool ended_ = false;
  bool sample_given_ = false;
  bool after_carriage_return_ = false;
  std::optional<std::string> failure_;
  std::vector<std::string> possible_encodings_;
  std::string why_this_encoding_;
  std::int64_t damaged_characters_ = 0;
  std::int64_t first_damaged_line_ = 0;
};

// Counts quickly, since every byte of a file passes through it.
std::int64_t count_line_ends(std::string_view text);

}  // namespace baccarat::history
