#include "import/text/encoding.hpp"

#include <algorithm>
#include <set>

#include "import/cells/words.hpp"
#include "import/text/decoder.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

std::size_t characters_in(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_code(text);
  return count;
}

bool holds_zero(std::string_view text) { return text.find('\0') != std::string_view::npos; }

// Some bytes in one encoding. Only the characters that depend on the encoding are counted.
class Decoding {
public:
  Decoding(std::string_view name, std::string_view text, bool keeps_ascii) : name_(name) {
    while (!text.empty()) {
      const auto length = std::ranges::find_if(text,
                                               [keeps_ascii](char c) {
                                                 return keeps_ascii ? !is_letter(static_cast<char>(c | ' '))
                                                                    : c <= ' ' && c >= 0;
                                               }) -
                          text.begin();
      const std::string_view run = text.substr(0, std::max<std::size_t>(length, 1));
      text.remove_prefix(run.size());
      if (!keeps_ascii || !is_ascii(run)) take(run, keeps_ascii);
    }
  }

  std::string_view name() const { return name_; }
  std::size_t in_words() const { return in_words_; }
  bool is_legible() const { return damaged_ <= sound_; }

  // UTF-8 is never legible by chance, so its damage does not count against it.
  bool is_likelier_than(const Decoding& other) const {
    const auto doubts = [](const Decoding& each) {
      return each.name_ == utf8_name ? 0 : each.damaged_ + each.garbled_;
    };
    return in_words_ != other.in_words_ ? in_words_ > other.in_words_ : doubts(*this) < doubts(other);
  }

  // One character may come about by chance, and so may a few among very many.
  bool is_proved_against(std::size_t rivals_in_words) const {
    return variety_ > 1 && in_words_ * 20 >= sound_ && in_words_ >= 4 * rivals_in_words;
  }

private:
  void take(std::string_view run, bool keeps_ascii) {
    bool has_ascii = false;
    std::size_t latin = 0;
    for (std::string_view rest = run; !rest.empty();) {
      const char32_t code = take_code(rest);
      has_ascii = has_ascii || code < 0x80;
      if (code >= 0x80 || !keeps_ascii) ++(code == unknown_character ? damaged_ : sound_);
      if (code >= 0xA1 && code <= 0xFF) ++latin;
      if (code >= U'♠' && code <= U'♧') count(std::to_string(code), 1);
    }
    // Without its accents, such a run could pass for cards.
    if (!has_ascii && latin > 2) garbled_ += latin;
    const std::string folded = fold(run);
    const auto words = words_of(folded);
    // In GBK, "défaite" has the word for Player in it.
    if (keeps_ascii && has_ascii && (words.size() != 1 || words[0].text != folded)) return;
    for (const Word& word : words) {
      const bool is_results = !keeps_ascii && word.text.find_first_not_of("bpt") == std::string_view::npos;
      // Windows-1252 has the first byte of many a Chinese or Thai character as one accented letter.
      const bool is_accent = keeps_ascii && word.text.size() <= 2 && word.meaning != Meaning::number;
      if ((word.meaning != Meaning::unknown && !is_accent) || is_results)
        count(std::string(word.text), characters_in(word.text));
    }
  }

  void count(std::string word, std::size_t characters) {
    in_words_ += characters;
    if (seen_.insert(std::move(word)).second) variety_ += characters;
  }

  std::string_view name_;
  std::size_t sound_ = 0;
  std::size_t damaged_ = 0;
  std::size_t garbled_ = 0;
  std::size_t in_words_ = 0;  // of the game
  std::size_t variety_ = 0;   // the same, with each word taken once
  std::set<std::string> seen_;
};

// The likeliest comes first, and among equals the commonest.
std::vector<Decoding> decodings_of(std::string_view bytes, bool is_last) {
  std::vector<Decoding> all;
  for (const std::string_view name : {"utf-8", "windows-1252", "gbk", "big5", "euc-kr", "windows-874",
                                      "shift_jis", "windows-1251", "utf-16le", "utf-16be"}) {
    // A zero byte is text in UTF-16 alone, where each blank and line end has one.
    const bool keeps_ascii = !name.starts_with("utf-16");
    const auto decoder = keeps_ascii == holds_zero(bytes) ? nullptr : Decoder::open(std::string(name));
    if (!decoder) continue;
    const std::string text = decoder->decode(bytes, is_last);
    Decoding decoding(name, text, keeps_ascii);
    if (holds_zero(text) || !decoding.is_legible() || (!keeps_ascii && decoding.in_words() == 0)) continue;
    const auto place = std::ranges::upper_bound(all, decoding, &Decoding::is_likelier_than);
    all.insert(place, std::move(decoding));
  }
  return all;
}

}  // namespace

std::string_view marked_encoding(std::string_view start) {
  constexpr std::size_t longest_mark = 4;
  // The mark of UTF-32LE starts with that of UTF-16LE.
  for (const char* name : {"utf-8", "utf-32le", "utf-32be", "utf-16le", "utf-16be"}) {
    const auto decoder = Decoder::open(name);
    if (decoder && decoder->decode(start.substr(0, longest_mark), false).starts_with(byte_order_mark))
      return name;
  }
  return "";
}

Encodings encodings_of(std::string_view bytes, bool is_last) {
  using Ground = Encodings::Ground;
  if (!holds_zero(bytes) && is_utf8(std::string(bytes) + (is_last ? "\n" : ""))) return {};
  const std::vector<Decoding> all = decodings_of(bytes, is_last);
  if (all.empty() || all[0].name() == utf8_name) return {};

  Encodings encodings{Ground::none, {}};
  for (const Decoding& each : all) encodings.names.emplace_back(each.name());
  if (all[0].in_words() == 0) encodings.ground = Ground::same_rounds;
  if (all[0].is_proved_against(all.size() > 1 ? all[1].in_words() : 0)) encodings.ground = Ground::words;
  return encodings;
}

}  // namespace baccarat::history
