#include "import/text/link.hpp"

#include <algorithm>
#include <array>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr std::string_view marker = "#replay=";
constexpr std::string_view version = "1.";

struct Abbreviation {
  char letter;
  std::string_view text;
};

// Version 1, which docs/record-format.md specifies. The capitals are those that no card is written with.
constexpr auto abbreviations = std::to_array<Abbreviation>({
    {'V', "natural-nine-record 1\n"},
    {'L', "table mini limits=0.01-10000000 side-bets=all "},
    {'R', "repeat\ndeal\nfinish\n"},
    {'F', "deal\nfinish\n"},
    {'N', "\nnoted"},
    {'W', " winner"},
    {'P', " player"},
    {'B', " banker"},
    {'I', " tie"},
    {'G', "bet"},
    {'E', " = "},
    {'M', "="},
    {'_', " "},
    {'Z', "\n"},
});

bool stands_for_itself(char c) {
  return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
         std::string_view("ATJQKSHDC.-").find(c) != std::string_view::npos;
}

}  // namespace

std::string link_of(std::string_view record) {
  std::string link = std::string(marker).append(version);
  while (!record.empty()) {
    const auto found = std::ranges::find_if(
        abbreviations, [record](const Abbreviation& entry) { return record.starts_with(entry.text); });
    link += found != abbreviations.end() ? found->letter : record.front();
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
  if (link.size() > max_link_bytes) return Error{tr("link.too-long", with_thousands(max_link_bytes))};
  const std::size_t at = link.find(marker);
  std::string_view data = at == std::string_view::npos ? "" : link.substr(at + marker.size());
  if (!data.starts_with(version)) {
    const bool is_newer = parse_unsigned(data.substr(0, data.find('.'))).value_or(0) > 1;
    return Error{is_newer ? tr("link.newer") : tr("link.damaged", cited(data))};
  }
  // A sentence may have put its full stop or bracket after the link.
  data = data.substr(0, data.find_last_not_of(".,)>]\"' \n") + 1);
  std::string record;
  for (std::size_t i = version.size(); i < data.size(); ++i) {
    const auto found = std::ranges::find(abbreviations, data[i], &Abbreviation::letter);
    if (found != abbreviations.end()) {
      record += found->text;
    } else if (stands_for_itself(data[i])) {
      record += data[i];
    } else if (data[i] != '\n' && data[i] != ' ') {  // mail wraps long lines
      return Error{tr("link.damaged", cited(data.substr(i)))};
    }
  }
  if (!record.starts_with(abbreviations[0].text)) return Error{tr("link.damaged", cited(data))};
  return record;
}

}  // namespace baccarat::history
