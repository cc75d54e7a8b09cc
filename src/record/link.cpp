#include "record/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view marker = "#replay=";
constexpr std::string_view link_version = "1.";

struct Abbreviation {
  char letter;
  std::string_view text;
};

// Version 1, which docs/record-format.md specifies. The capitals are those that no card is written with.
constexpr auto abbreviations = std::to_array<Abbreviation>({
    {'V', "natural-nine-record 1\n"},
    {'L',
     "table mini limits=0.01-10000000 "
     "side-bets=player-pair,banker-pair,either-pair,suited-pair,player-margin,"
     "banker-margin,three-card-seven,three-card-eight,banker-six,small,big "},
    {'R', "repeat\ndeal\nfinish\n"},
    {'F', "deal\nfinish\n"},
    {'N', "\nnoted"},
    {'W', " winner"},
    {'P', " player"},
    {'B', " banker"},
    {'I', " tie"},
    {'G', "bet"},
    {'E', " = "},
    {'O', "#: "},
    {'Y', ","},
    {'M', "="},
    {'_', " "},
    {'Z', "\n"},
});

bool stands_for_itself(char c) {
  return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
         std::string_view("ATJQKSHDC.-").find(c) != std::string_view::npos;
}

// Any other byte is this letter and two hexadecimal digits.
constexpr char escape = 'X';

std::optional<char> byte_after(std::string_view text, std::size_t at) {
  const std::string_view digits = text.substr(at + 1, 2);
  unsigned char byte = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
  return end - digits.data() == 2 ? std::optional(static_cast<char>(byte)) : std::nullopt;
}

// Sites add their parameters after a link, and mail wraps it, and either may come percent-encoded.
std::string without_additions(std::string_view data) {
  std::string plain;
  for (std::size_t i = 0; i < data.size(); ++i) {
    const auto encoded = data[i] == '%' ? byte_after(data, i) : std::nullopt;
    const char c = encoded.value_or(data[i]);
    if (encoded) i += 2;
    if (c == '?' || c == '&' || c == '#') break;
    if (c != ' ' && c != '\t' && c != '\r' && c != '\n') plain += c;
  }
  // A sentence may have put its full stop or bracket after it.
  return plain.substr(0, plain.find_last_not_of(".,)>]\"'") + 1);
}

bool has_ended(std::string_view record) {
  if (!record.ends_with('\n')) return false;
  record.remove_suffix(1);
  const std::string_view line = record.substr(record.rfind('\n') + 1);
  return line == "end" || line.starts_with("end ");
}

}  // namespace

std::string link_of(std::string_view record) {
  std::string link = std::string(marker).append(link_version);
  while (!record.empty()) {
    const auto found = std::ranges::find_if(
        abbreviations, [record](const Abbreviation& entry) { return record.starts_with(entry.text); });
    if (found != abbreviations.end()) {
      link += found->letter;
    } else if (stands_for_itself(record.front())) {
      link += record.front();
    } else {
      constexpr std::string_view digits = "0123456789abcdef";
      const auto byte = static_cast<unsigned char>(record.front());
      link += {escape, digits[byte / digits.size()], digits[byte % digits.size()]};
    }
    record.remove_prefix(found != abbreviations.end() ? found->text.size() : 1);
  }
  return link;
}

bool looks_like_link(std::string_view text) {
  text = trim(text);
  const std::size_t at = text.find(marker);
  return at != std::string_view::npos && text.substr(0, at).find_first_of(" \t\n,") == std::string_view::npos;
}

Parsed<std::string> record_in_link(std::string_view link) {
  if (link.size() > max_link_bytes) return Error{tr("link.too-long", Count(max_link_bytes))};
  const std::size_t at = link.find(marker);
  const std::string data =
      without_additions(at == std::string_view::npos ? "" : link.substr(at + marker.size()));
  if (!data.starts_with(link_version)) {
    const bool is_newer = parse_unsigned(data.substr(0, data.find('.'))).value_or(0) > 1;
    return Error{is_newer ? tr("link.newer") : tr("link.damaged", cited(data))};
  }
  std::string record;
  for (std::size_t i = link_version.size(); i < data.size() && !has_ended(record); ++i) {
    const auto found = std::ranges::find(abbreviations, data[i], &Abbreviation::letter);
    if (found != abbreviations.end()) {
      record += found->text;
    } else if (stands_for_itself(data[i])) {
      record += data[i];
    } else if (const auto byte = data[i] == escape ? byte_after(data, i) : std::nullopt) {
      record += *byte;
      i += 2;
    } else {
      return Error{tr("link.damaged", cited(data.substr(i)))};
    }
  }
  if (!record.starts_with(abbreviations[0].text)) return Error{tr("link.damaged", cited(data))};
  return record;
}

}  // namespace baccarat
