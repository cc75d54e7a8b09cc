#include "app/exam/sittings.hpp"

#include <limits>
#include <utility>

#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view sittings_heading = "natural-nine-tests 1";

std::vector<std::string_view> lines_of(std::string_view stored) {
  auto lines = split(trim(stored), '\n');
  lines.erase(lines.begin());
  return lines;
}

}  // namespace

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

std::string to_text(const Sitting& sitting) {
  return (sitting.is_finished ? "done " : "open ") + std::to_string(sitting.started) + " " +
         std::to_string(sitting.position) + " " + to_text(sitting.work);
}

bool can_store_sittings(std::string_view stored) {
  return trim(stored).empty() || trim(stored.substr(0, stored.find('\n'))) == sittings_heading;
}

std::string_view attempt_in(std::string_view line) {
  const std::size_t start = line.find("; paper ");
  return start == std::string_view::npos ? line : line.substr(start, line.find("; seconds ") - start);
}

std::vector<Sitting> sittings_at(std::string_view stored, const Paper& paper) {
  std::vector<Sitting> sittings;
  if (!can_store_sittings(stored)) return sittings;
  for (const std::string_view line : lines_of(stored)) {
    if (auto sitting = read_sitting(line, paper)) sittings.push_back(std::move(*sitting));
  }
  return sittings;
}

std::string with_sitting(std::string_view stored, const Sitting& sitting) {
  const std::string own = to_text(sitting);
  std::string text = std::string(sittings_heading) + "\n";
  for (const std::string_view line : lines_of(stored)) {
    if (attempt_in(line) != attempt_in(own)) text.append(line) += '\n';
  }
  return text + own + "\n";
}

}  // namespace baccarat
