#pragma once

#include <optional>
#include <string_view>

namespace baccarat::history {

inline constexpr int seconds_in_day = 86'400;
inline constexpr int unstated_year = 1972;  // a leap year, and too early for any log

// A date, a time of day or both, in seconds since 1970 began in UTC. One with no zone is taken as in UTC.
struct Moment {
  // 3/4/24 has two readings. Most moments have one, twice.
  double day_first = 0;
  double month_first = 0;
};

constexpr bool is_in_unstated_year(double seconds) {
  const double days = seconds / seconds_in_day - (unstated_year - 1970) * 365;
  return days >= 0 && days < 366;
}

// Digits, with or without decimals.
std::optional<double> read_number(std::string_view text);

// "2026-03-14T21:05:00+08:00", "14/3/26 9:05 pm", "Sat, 14 Mar 2026 21:05 EDT", "21:05:07", or a number of
// seconds or days. Nothing for a day that the calendar lacks.
std::optional<Moment> read_moment(std::string_view text);

}  // namespace baccarat::history
