#include "app/play/transcript.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace baccarat {
namespace {

// A byte below 128 is itself. One above starts a code: of a phrase, or from `first_byte_code` of another
// byte.
constexpr std::size_t phrase_places = 4096;
constexpr std::size_t first_byte_code = phrase_places;
constexpr std::size_t most_probes = 8;
constexpr std::size_t longest_phrase = 48;
constexpr std::size_t piece_size = 16'384;

std::array<char, 2> encoded(std::size_t code) {
  return {static_cast<char>(0x80 | code >> 8U), static_cast<char>(code)};
}

// Counts, cards and chips seldom come again in the same line, so such lines go word by word.
bool is_one_off(std::string_view line) {
  return line.size() > longest_phrase || line.starts_with("round ") || line.starts_with("chips ") ||
         line.starts_with("shuffle ");
}

std::string_view take_through(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, std::min(text.find(end), text.size() - 1) + 1);
  text.remove_prefix(part.size());
  return part;
}

}  // namespace

void Transcript::append(std::string_view text) {
  phrases_.resize(phrase_places);
  while (!text.empty()) {
    std::string_view line = take_through(text, '\n');
    const char end = is_one_off(line) ? ' ' : '\n';
    while (!line.empty()) append_phrase(take_through(line, end));
  }
}

void Transcript::append_phrase(std::string_view phrase) {
  const bool is_number = phrase.find_first_not_of("0123456789. \n") == std::string_view::npos;
  const std::size_t hash = std::hash<std::string_view>()(phrase);
  for (std::size_t probe = 0; probe < most_probes && !is_number && phrase.size() <= longest_phrase; ++probe) {
    const std::size_t place = (hash + probe) % phrase_places;
    if (phrases_[place].empty()) phrases_[place] = phrase;
    if (phrases_[place] == phrase) return store({encoded(place).data(), 2});
  }
  for (const char& c : phrase) {
    const auto byte = static_cast<unsigned char>(c);
    byte < 0x80 ? store({&c, 1}) : store({encoded(first_byte_code + byte).data(), 2});
  }
}

void Transcript::store(std::string_view bytes) {
  if (pieces_.empty() || pieces_.back().size() + bytes.size() > piece_size)
    pieces_.emplace_back().reserve(piece_size);
  pieces_.back() += bytes;
}

std::string Transcript::text() const {
  std::string text;
  for (const std::string& piece : pieces_) {
    for (std::size_t i = 0; i < piece.size(); ++i) {
      const auto first = static_cast<unsigned char>(piece[i]);
      if (first < 0x80) {
        text += piece[i];
        continue;
      }
      const std::size_t code = (first & 0x7FU) << 8U | static_cast<unsigned char>(piece[++i]);
      if (code < first_byte_code) {
        text += phrases_[code];
      } else {
        text += piece[i];
      }
    }
  }
  return text;
}

std::size_t Transcript::bytes_held() const { return pieces_.size() * piece_size; }

}  // namespace baccarat
