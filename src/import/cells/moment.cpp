#include "import/cells/moment.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "import/cells/words.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// In English, Spanish, French and German.
constexpr auto month_names = std::to_array<std::string_view>(
    {"january",   "february", "march",    "april",    "may",        "june",    "july",      "august",
     "september", "october",  "november", "december", "enero",      "febrero", "marzo",     "abril",
     "mayo",      "junio",    "julio",    "agosto",   "septiembre", "octubre", "noviembre", "diciembre",
     "janvier",   "fevrier",  "mars",     "avril",    "mai",        "juin",    "juillet",   "aout",
     "septembre", "octobre",  "novembre", "decembre", "januar",     "februar", "marz",      "april",
     "mai",       "juni",     "juli",     "august",   "september",  "oktober", "november",  "dezember"});
constexpr auto day_names = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});
constexpr auto halves_of_day =
    std::to_array<std::string_view>({"am", "pm", "a", "p", "上", "下", "前", "後", "전", "후"});
constexpr auto date_marks =
    std::to_array<std::string_view>({"t", "at", "de", "오", "午", "년", "年", "月", "日", "월", "일"});

// Hours ahead of UTC. CST is China's too, but a file that keeps to one zone is in the same order either way.
constexpr auto zone_hours = std::to_array<std::pair<std::string_view, int>>(
    {{"z", 0},    {"utc", 0},  {"gmt", 0},  {"bst", 1},  {"cet", 1},   {"cest", 2},  {"ict", 7},
     {"hkt", 8},  {"sgt", 8},  {"jst", 9},  {"kst", 9},  {"aest", 10}, {"aedt", 11}, {"edt", -4},
     {"est", -5}, {"cdt", -5}, {"cst", -6}, {"mdt", -6}, {"mst", -7},  {"pdt", -7},  {"pst", -8}});

// Of a name that is whole, or cut to three letters or more. From 1, and otherwise 0.
int place_among(std::string_view word, Words names) {
  const auto found = std::ranges::find_if(names, [word](auto name) { return name.starts_with(word); });
  return word.size() < 3 || found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

std::optional<double> start_of_day(int year, int month, int day) {
  constexpr int buddhist_era = 543;
  if (std::min({year, month, day}) < 0 || year > 9999 || month > 12 || day > 31) return std::nullopt;
  if (year < 100) year += 2000;
  if (year > 2400) year -= buddhist_era;
  const auto date = std::chrono::year{year} / month / day;
  if (!date.ok()) return std::nullopt;
  return static_cast<double>(std::chrono::sys_days{date}.time_since_epoch().count()) * seconds_in_day;
}

// "3 min ago", counted back from a noon of no date.
std::optional<Moment> moment_ago(std::span<const Word> words) {
  constexpr std::array seconds{1, 60, 3600, seconds_in_day};
  words = words.last(std::min<std::size_t>(words.size(), 3));
  const std::size_t unit =
      words.size() == 3 ? std::string_view("smhd").find(words[1].text[0]) : seconds.size();
  if (unit >= seconds.size() || words[0].meaning != Meaning::number) return std::nullopt;
  const double time = 99.5 * seconds_in_day - 1.0 * words[0].number * seconds[unit];
  return Moment{time, time};
}

class MomentParts {
public:
  // False if the word has no place in a moment.
  bool take(const Word& word, char before, char after) {
    if (word.meaning == Meaning::number) return take_number(word, before, after);
    if (word.text == "m") return half_of_day_.has_value();  // of "p. m."
    const bool is_abridged = after == '.' && clock_.size() > 1;
    if (const auto half = index_of(word.text, halves_of_day); half && (word.text.size() > 1 || is_abridged)) {
      half_of_day_ = *half % 2 == 0 ? 0 : 12;
    } else if (const int month = place_among(word.text, month_names); month > 0 && !named_month_) {
      named_month_ = (month - 1) % 12 + 1;
    } else if (const auto zone = std::ranges::find_if(
                   zone_hours, [&word](const auto& each) { return each.first == word.text; });
               zone != zone_hours.end()) {
      if (zone_sign_ == 0) minutes_ahead_ = zone->second * 60;
    } else {
      return index_of(word.text, date_marks) || place_among(word.text, day_names) > 0;
    }
    return true;
  }

  std::optional<Moment> moment() const {
    if (clock_.size() == 1 || (date_.empty() && clock_.empty())) return std::nullopt;
    double seconds = fraction_ - minutes_ahead_ * 60.0;
    if (!clock_.empty()) {
      const int hour = half_of_day_ ? clock_[0] % 12 + *half_of_day_ : clock_[0];
      const int second = clock_.size() > 2 ? clock_[2] : 0;
      if (clock_[1] > 59 || second > 60 || (hour > 24 && !date_.empty())) return std::nullopt;
      seconds += (hour * 60.0 + clock_[1]) * 60 + second;
    }
    const auto day = date_.empty() && !named_month_ ? Moment{} : start_of_date();
    if (!day) return std::nullopt;
    return Moment{day->day_first + seconds, day->month_first + seconds};
  }

private:
  bool take_number(const Word& word, char before, char after) {
    // In "21:05 14-03-2026" a dash is no zone's.
    const bool follows_clock = clock_.size() > 1 && !is_date_after_clock_;
    if (follows_clock && zone_sign_ == 0 && (before == '+' || before == '-')) {
      zone_sign_ = before == '+' ? 1 : -1;
      if (word.number < 0 || word.text.size() > 4) return false;
      minutes_ahead_ =
          zone_sign_ * (word.text.size() > 2 ? word.number / 100 * 60 + word.number % 100 : word.number * 60);
    } else if (zone_sign_ != 0 && before == ':') {
      minutes_ahead_ += zone_sign_ * (word.number % 60);
    } else if (clock_.size() == 3 && (before == '.' || before == ',' || before == ':')) {
      fraction_ = read_number("0." + std::string(word.text)).value_or(0);
    } else if (clock_.empty() ? after == ':' : before == ':') {
      clock_.push_back(word.number);
    } else {
      date_.push_back(word);
      is_date_after_clock_ = !clock_.empty();
    }
    return true;
  }

  std::optional<Moment> start_of_date() const {
    const std::size_t parts = date_.size() + (named_month_ ? 1 : 0);
    if (parts != 3 && (parts != 2 || clock_.empty())) return std::nullopt;
    const int first = date_.front().number;
    const int middle = named_month_ ? *named_month_ : date_[1].number;
    const int last = parts == 2 ? unstated_year : date_.back().number;
    const bool has_year_first = date_[0].text.size() == 4;
    const auto day_first =
        has_year_first ? start_of_day(first, middle, last) : start_of_day(last, middle, first);
    const auto month_first = has_year_first || named_month_ ? day_first : start_of_day(last, first, middle);
    if (!day_first && !month_first) return std::nullopt;
    return Moment{day_first.value_or(month_first.value_or(0)), month_first.value_or(day_first.value_or(0))};
  }

  std::vector<Word> date_;
  std::optional<int> named_month_;
  std::vector<int> clock_;
  bool is_date_after_clock_ = false;
  double fraction_ = 0;
  std::optional<int> half_of_day_;
  int zone_sign_ = 0;  // of an offset in figures
  int minutes_ahead_ = 0;
};

}  // namespace

std::optional<double> read_number(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()), 9);
  const auto whole = parse_unsigned(text.substr(0, point));
  const auto part = decimals.empty() ? 0 : parse_unsigned(decimals);
  if (!whole || !part) return std::nullopt;
  return static_cast<double>(*whole) + static_cast<double>(*part) / std::pow(10, decimals.size());
}

std::optional<Moment> read_moment(std::string_view text) {
  constexpr std::size_t longest = 48;
  if (text.size() > longest) return std::nullopt;
  if (const auto number = read_number(text)) return Moment{*number, *number};

  // "20240314_190507"
  if (text.size() == 15 && parse_unsigned(text.substr(0, 8)) && parse_unsigned(text.substr(9)))
    return read_moment(std::string(text).erase(8, 1));
  const std::string folded = fold(text);
  if (folded.ends_with(" ago")) return moment_ago(words_of(folded));
  MomentParts parts;
  for (const Word& word : words_of(folded)) {
    const std::size_t start = word.text.data() - folded.data();
    if (!parts.take(word, start > 0 ? folded[start - 1] : ' ', folded[start + word.text.size()]))
      return std::nullopt;
  }
  return parts.moment();
}

}  // namespace baccarat::history
