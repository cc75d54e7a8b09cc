#include "import/text/text_source.hpp"

#include <algorithm>
#include <utility>

#include "import/limits.hpp"
#include "import/text/encoding.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

// A zero byte is ASCII too, but no text has one unless it is in UTF-16 or UTF-32.
bool is_plain_text(std::string_view bytes) {
  return is_ascii(bytes) && bytes.find('\0') == std::string_view::npos;
}

}  // namespace

TextSource::TextSource(ByteSource bytes, std::string_view encoding)
    : bytes_(std::move(bytes)), encoding_(utf8_name) {
  const std::string start = take_start(bytes_, sample_bytes);
  ended_ = start.size() < sample_bytes;
  const std::string_view marked = is_plain_text(start.substr(0, 1)) ? "" : marked_encoding(start);
  if (!marked.empty() || !encoding.empty()) use(lower_case(marked.empty() ? encoding : marked));
  if (!failure_) take(start);
  if (text_.starts_with(byte_order_mark)) text_.erase(0, byte_order_mark.size());
}

void TextSource::widen_sample() {
  std::string wide(next());
  while (wide.size() < wide_sample_bytes && !ended_) wide += next();
  text_ = std::move(wide);
  sample_given_ = false;
}

std::string_view TextSource::next() {
  if (!std::exchange(sample_given_, true) && !text_.empty()) return text_;
  text_.clear();
  while (text_.empty() && !ended_) {
    const std::string_view piece = bytes_();
    ended_ = piece.empty();
    take(piece);
  }
  return text_;
}

void TextSource::fail(std::string cause) {
  if (!failure_) failure_ = std::move(cause);
  ended_ = true;
}

std::vector<std::string> TextSource::remarks() const {
  std::vector<std::string> sentences;
  if (!why_this_encoding_.empty()) sentences.push_back(why_this_encoding_);
  if (damaged_characters_ > 0)
    sentences.push_back(tr("encoding.damaged", Count(damaged_characters_), first_damaged_line_, encoding_));
  return sentences;
}

void TextSource::use(std::string encoding) {
  encoding_ = std::move(encoding);
  decoder_ = Decoder::open(encoding_);
  if (!decoder_) fail(tr("history.bad-encoding", cited(encoding_)));
}

// Reads on a little if it must, since the first byte in doubt may be the last of its piece.
void TextSource::settle_encoding(std::string& bytes) {
  using Ground = Encodings::Ground;
  constexpr std::size_t enough = sample_bytes / 4;
  const std::size_t plain =
      std::ranges::find_if(bytes, [](char c) { return c == 0 || (c & 0x80) != 0; }) - bytes.begin();
  if (!ended_ && bytes.size() - plain < enough) {
    const std::string more = take_start(bytes_, enough);
    ended_ = more.size() < enough;
    bytes += more;
  }
  // What began as ASCII does not go on as UTF-16.
  const std::size_t end = bytes_read_ > 0 ? bytes.find('\0') : std::string::npos;
  auto [ground, names] = encodings_of(std::string_view(bytes).substr(0, end), ended_);
  if (ground == Ground::none) {
    const std::int64_t line = line_ + count_line_ends(std::string_view(bytes).substr(0, plain));
    possible_encodings_ = std::move(names);
    return fail(tr("encoding.which", line, possible_encodings_[0]));
  }
  use(names[0]);
  if (ground == Ground::words) why_this_encoding_ = tr("encoding.by-words", encoding_);
  if (ground == Ground::same_rounds) why_this_encoding_ = tr("encoding.same-rounds", encoding_);
}

void TextSource::take(std::string_view bytes) {
  const bool is_copied = encoding_ == utf8_name && is_between_characters_ && is_plain_text(bytes);
  std::string evidence;
  if (!is_copied && !decoder_) {
    settle_encoding(evidence = bytes);
    bytes = evidence;
  }
  bytes_read_ += bytes.size();
  if (bytes_read_ > max_file_bytes) fail(tr("history.too-large", Count(max_file_bytes)));
  if (failure_) return;
  if (is_copied) {
    text_ = bytes;
  } else {
    text_ = decoder_->decode(bytes, ended_);
    is_between_characters_ = bytes.size() >= 3 && is_ascii(bytes.substr(bytes.size() - 3));
  }
  tidy_line_ends();
  const std::size_t zero = is_copied ? std::string::npos : text_.find('\0');
  if (zero != std::string::npos) text_.resize(zero);
  if (!is_copied) note_damage();
  // No text has these, which are line ends with their bytes out of step.
  if (const std::size_t at =
          encoding_.starts_with("utf-16") ? std::min(text_.find("\u0A00"), text_.find("\u0A0D")) : text_.npos;
      at != text_.npos)
    fail(tr("encoding.out-of-step", line_ + count_line_ends(std::string_view(text_).substr(0, at))));
  line_ += count_line_ends(text_);
  if (zero != std::string::npos) fail(tr("record.binary", line_));
}

void TextSource::note_damage() {
  constexpr std::string_view mark = "\uFFFD";
  for (std::size_t at = text_.find(mark); at != std::string::npos; at = text_.find(mark, at + 1)) {
    if (damaged_characters_++ == 0)
      first_damaged_line_ = line_ + count_line_ends(std::string_view(text_).substr(0, at));
  }
}

void TextSource::tidy_line_ends() {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text_.size();) {
    if (after_carriage_return_ && text_[at] == '\n') ++at;
    const std::size_t end = std::min(text_.find('\r', at), text_.size());
    if (kept != at) std::copy(text_.data() + at, text_.data() + end, text_.data() + kept);
    kept += end - at;
    after_carriage_return_ = end < text_.size();
    if (after_carriage_return_) text_[kept++] = '\n';
    at = end + 1;
  }
  text_.resize(kept);
}

std::int64_t count_line_ends(std::string_view text) {
  std::int64_t count = 0;
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++count;
  return count;
}

}  // namespace baccarat::history
