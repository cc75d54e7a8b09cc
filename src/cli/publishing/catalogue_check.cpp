#include "cli/publishing/catalogue_check.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "assets/assets.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/lesson.hpp"

namespace baccarat::cli {
namespace {

constexpr auto categories = std::to_array<std::string_view>({"zero", "one", "two", "few", "many", "other"});

std::string_view base_of(std::string_view key) { return key.substr(0, key.find('[')); }

// "{0}", and in a lesson "{edge tie}".
std::set<std::string_view> placeholders_in(std::string_view sentence) {
  std::set<std::string_view> found;
  for (std::size_t open = sentence.find('{'); open != std::string_view::npos;
       open = sentence.find('{', open + 1))
    found.insert(sentence.substr(open, sentence.find('}', open) - open + 1));
  return found;
}

std::string digits_of(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
  return digits;
}

std::optional<std::string> check_sentence(const CatalogueLine& line, std::string_view english) {
  const std::string key = cited(line.key);
  const std::string_view ending = line.key.substr(base_of(line.key).size());
  const auto is_category = [ending](std::string_view name) { return ending == key_of("[", name) + "]"; };
  if (!ending.empty() && std::ranges::none_of(categories, is_category))
    return tr("messages.category", cited(ending), join(categories, ", "));
  if (line.sentence.empty()) return tr("messages.blank", key);
  if (line.key.starts_with("format.") && digits_of(line.sentence) != digits_of(english))
    return tr("messages.sample", key, english);
  const auto ours = placeholders_in(english);
  const auto theirs = placeholders_in(line.sentence);
  for (const std::string_view each : theirs) {
    if (!ours.contains(each)) return tr("messages.extra", key, cited(each), english);
  }
  // A plural form may spell its number out.
  for (std::size_t spare = ending.empty() ? 0 : 1; const std::string_view each : ours) {
    if (!theirs.contains(each) && spare-- == 0) return tr("messages.lacks", key, each, english);
  }
  return std::nullopt;
}

std::optional<CatalogueReport::Problem> check_file(std::string_view text) {
  if (text.size() > max_catalogue_bytes) return {{1, tr("messages.too-large", Count(max_catalogue_bytes))}};
  const auto lines = catalogue_lines(text);
  if (lines.empty()) return {{1, tr("messages.empty")}};
  for (const CatalogueLine& line : lines) {
    const std::string words = join(split_words(std::string(line.key).append(line.sentence)), " ");
    if (printable(words) != words) return {{line.number, tr("messages.not-utf8")}};
  }
  return std::nullopt;
}

}  // namespace

std::string messages_template() {
  std::set<std::string_view> left_out;
  for (const std::string_view line : split(embedded::untranslated(), '\n')) left_out.insert(line);
  std::string text;
  for (const std::string_view line : split(embedded::catalogue(), '\n')) {
    if (line.empty() ? !text.empty() && !text.ends_with("\n\n") : !left_out.contains(line))
      text.append(line) += '\n';
  }
  for (int index = 0; const std::string_view name : lesson_names) {
    const Lesson lesson = read_lesson(embedded::asset(lesson_path(index++)).value_or(""), name);
    text += "\n# The lesson \"" + lesson.title + "\"\n";
    for (const auto& [key, sentence] : lesson.sentences)
      text.append(key).append(" = ").append(sentence) += '\n';
  }
  return text;
}

CatalogueReport check_catalogue(std::string_view text) {
  if (auto problem = check_file(text)) return {{std::move(*problem)}, false};
  const std::string ours = messages_template();
  std::map<std::string_view, std::string_view> english;
  for (const CatalogueLine& line : catalogue_lines(ours)) english.emplace(line.key, line.sentence);

  CatalogueReport report;
  std::map<std::string_view, int> seen;
  for (const CatalogueLine& line : catalogue_lines(text)) {
    const auto source = english.find(base_of(line.key));
    std::optional<std::string> fault;
    if (line.key.empty()) {
      fault = tr("messages.no-equals", cited(line.sentence));
    } else if (source == english.end()) {
      fault = tr("messages.unknown", cited(line.key));
    } else if (const auto [first, is_new] = seen.emplace(line.key, line.number); !is_new) {
      fault = tr("messages.twice", cited(line.key), first->second);
    } else {
      fault = check_sentence(line, source->second);
    }
    if (fault) report.problems.push_back({line.number, std::move(*fault)});
  }
  report.sentences = static_cast<int>(seen.size());
  for (const auto& [key, sentence] : english) {
    if (key == base_of(key) && !seen.contains(key)) report.missing.emplace_back(key);
  }
  return report;
}

}  // namespace baccarat::cli
