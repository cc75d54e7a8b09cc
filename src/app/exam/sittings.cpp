#include "app/exam/sittings.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view sittings_heading = "natural-nine-tests 1";
constexpr std::size_t most_sittings = 50;

std::vector<std::string_view> lines_of(std::string_view stored) {
  auto lines = split(trim(stored), '\n');
  lines.erase(lines.begin());
  return lines;
}

std::optional<Sitting> read_sitting(std::string_view line, const Paper& paper) {
  const auto words = split_words(line);
  const auto found = find_hand_ins(line);
  if (words.size() < 3 || found.size() != 1 || !found[0].hand_in || found[0].hand_in->paper != paper)
    return std::nullopt;
  const auto started = parse_unsigned(words[1]);
  const auto position = parse_int(words[2], 0, paper.questions);
  if (!started || *started > std::numeric_limits<std::int64_t>::max() || !position) return std::nullopt;
  return Sitting{*found[0].hand_in, static_cast<std::int64_t>(*started), *position, words[0] != "open"};
}

}  // namespace

bool can_store_sittings(std::string_view stored) {
  return trim(stored).empty() || trim(stored.substr(0, stored.find('\n'))) == sittings_heading;
}

std::string_view attempt_in(std::string_view line) {
  const std::size_t start = line.find("; paper ");
  return start == std::string_view::npos ? line : line.substr(start, line.find("; seconds ") - start);
}

std::optional<Sitting> find_sitting(std::string_view stored, const Paper& paper) {
  if (!can_store_sittings(stored)) return std::nullopt;
  for (const std::string_view line : lines_of(stored)) {
    if (auto sitting = read_sitting(line, paper)) return sitting;
  }
  return std::nullopt;
}

std::string with_sitting(std::string_view stored, const Sitting& sitting) {
  auto lines = lines_of(stored);
  std::erase_if(lines,
                [&](std::string_view line) { return read_sitting(line, sitting.work.paper).has_value(); });
  std::string text = std::string(sittings_heading) + "\n";
  for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_sittings - 1)))
    text.append(line).append("\n");
  return text + (sitting.is_finished ? "done " : "open ") + std::to_string(sitting.started) + " " +
         std::to_string(sitting.position) + " " + to_text(sitting.work) + "\n";
}

}  // namespace baccarat
