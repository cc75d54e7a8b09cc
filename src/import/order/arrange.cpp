#include "import/order/arrange.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "import/order/overlaps.hpp"

namespace baccarat::history {
namespace {

using Rounds = std::span<HeldRound*>;
using Turned = Arranging::Turned;

constexpr double seconds_in_hour = seconds_in_day / 24.0;

// How something changes from each row to the next.
struct Trend {
  std::int64_t steps = 0;
  std::int64_t rises = 0;
  std::int64_t falls = 0;

  template <class T>
  void add(const std::optional<T>& above, const std::optional<T>& below) {
    if (!above || !below) return;
    ++steps;
    rises += *below > *above ? 1 : 0;
    falls += *below < *above ? 1 : 0;
  }
  // It goes the other way only at midnight or at a new shoe, and may stand still for a few rounds.
  bool shows(std::int64_t one_way, std::int64_t other_way) const {
    constexpr int longest_standstill = 5;
    return one_way > 1 && one_way > 2 * other_way && one_way * longest_standstill >= steps;
  }
  bool is_rising() const { return shows(rises, falls); }
  bool is_falling() const { return shows(falls, rises); }
  bool is_shuffled() const { return std::min(rises, falls) > 1 && std::min(rises, falls) * 4 > steps; }
};

struct Trends {
  Trend time;
  Trend number;
  Trend number_on_one_day;  // where rounds have a date and no time of day

  explicit Trends(Rounds rounds) {
    for (std::size_t i = 1; i < rounds.size(); ++i) {
      const auto now = time_of(rounds[i]);
      const auto before = time_of(rounds[i - 1]);
      const bool passes_midnight = now && before && std::max(*now, *before) < seconds_in_day &&
                                   std::abs(*now - *before) > 20 * seconds_in_hour;
      time.add(passes_midnight ? now : before, passes_midnight ? before : now);
      number.add(rounds[i - 1]->clues.number, rounds[i]->clues.number);
      if (now && now == before && std::fmod(*now, seconds_in_day) == 0)
        number_on_one_day.add(rounds[i - 1]->clues.number, rounds[i]->clues.number);
    }
  }

  // Days may be listed newest first, with each day's rounds in order.
  bool times_run_back() const {
    return time.is_falling() && number_on_one_day.rises <= number_on_one_day.falls;
  }
  bool is_newest_first() const { return times_run_back() || (number.is_falling() && !time.is_rising()); }
};

// 3/4/26 is read in the way that keeps the rounds closest together, and then that reading is `day_first`.
void settle_dates(Rounds rounds) {
  Moment travel;
  std::optional<Moment> last;
  for (HeldRound* round : rounds) {
    auto& time = round->clues.time;
    if (!time) time = last;
    if (last)
      travel = {travel.day_first + std::abs(time->day_first - last->day_first),
                travel.month_first + std::abs(time->month_first - last->month_first)};
    last = time;
  }
  // Dates with no year run on from December into January.
  constexpr double year = 366.0 * seconds_in_day;
  std::optional<double> above;
  for (HeldRound* round : rounds) {
    auto& time = round->clues.time;
    if (!time) continue;
    if (travel.month_first < travel.day_first) time->day_first = time->month_first;
    if (above && is_in_unstated_year(time->day_first))
      time->day_first += std::trunc((*above - time->day_first) / (0.8 * year)) * year;
    above = time->day_first;
  }
}

// The 41 of "13, 41, 15" is a slip, where the numbers otherwise count by one.
void mend_numbers(Rounds rounds) {
  std::size_t leaps = 0;
  for (std::size_t i = 1; i < rounds.size(); ++i) {
    const auto [low, high] =
        std::minmax({rounds[i - 1]->clues.number.value_or(0), rounds[i]->clues.number.value_or(0)});
    leaps += high - low > 1 ? 1 : 0;
  }
  if (leaps > 2 + rounds.size() / 20) return;
  for (std::size_t i = 1; i + 1 < rounds.size(); ++i) {
    const auto above = rounds[i - 1]->clues.number;
    const auto below = rounds[i + 1]->clues.number;
    Clues& clues = rounds[i]->clues;
    const bool adds_bet =
        rounds[i]->has_bets && rounds[i]->play == rounds[i - 1]->play && clues.number == above;
    const auto before = i > 1 ? rounds[i - 2]->clues.number : std::nullopt;
    const bool leaves_room =
        above && below &&
        ((*below == *above + 2 && before <= above) || (*above == *below + 2 && (!before || before >= above)));
    const bool counts_on = clues.number && (above == *clues.number - 1 || below == *clues.number + 1);
    if (leaves_room && !counts_on && rounds[i - 1]->clues.block == rounds[i + 1]->clues.block && !adds_bet &&
        clues.number > 1U)
      clues.id = clues.number = (*above + *below) / 2;
  }
}

// Each block that runs newest first, or all of them together if none runs the other way.
void turn_round(Rounds rounds, Arranging& arranging) {
  std::vector<Rounds> backward;
  bool has_forward = false;
  for (std::size_t first = 0, end = 0; first < rounds.size(); first = end) {
    while (end < rounds.size() && rounds[end]->clues.block == rounds[first]->clues.block) ++end;
    const Trends trends(rounds.subspan(first, end - first));
    if (trends.is_newest_first()) backward.push_back(rounds.subspan(first, end - first));
    has_forward =
        has_forward || (!trends.is_newest_first() && (trends.time.is_rising() || trends.number.is_rising()));
  }
  const Trends all(rounds);
  // Under such a title, numbers count the rows unless they are called the rounds'.
  const bool is_as_called = arranging.is_called_newest_first && backward.empty() && !all.time.is_rising() &&
                            !(all.number.is_rising() && rounds[0]->clues.number_is_in_shoe);
  if (is_as_called || (!has_forward && all.is_newest_first())) backward = {rounds};
  for (const Rounds block : backward) {
    const Trends trends(block);
    arranging.turned = trends.times_run_back()    ? Turned::by_times
                       : trends.is_newest_first() ? Turned::by_numbers
                                                  : Turned::as_called;
    for (HeldRound* round : block) {
      if (trends.number.is_rising()) round->clues.number.reset();  // it counts the rows
      // A row that starts a shoe is that shoe's last here.
      round->section -= round->clues.starts_shoe ? 1 : 0;
    }
    std::ranges::reverse(block);
  }
}

// A date may stay as it was past midnight, and a clock may have twelve hours.
void carry_clock(Rounds rounds) {
  double carried = 0;
  std::uint32_t block = 0;
  std::optional<double> last;
  for (HeldRound* round : rounds) {
    const auto now = time_of(round);
    if (!now) continue;
    const double hours_back = (last.value_or(*now) - *now) / seconds_in_hour;
    const double hour = std::fmod(*now, seconds_in_day) / seconds_in_hour;
    const bool is_other_export = *now >= earliest_date && round->clues.block != block;
    block = round->clues.block;
    if (is_other_export ||
        std::floor(last.value_or(0) / seconds_in_day) != std::floor(*now / seconds_in_day)) {
      carried = 0;
    } else if (hours_back > 20 || (hours_back > 11 && hours_back < 12 && hour >= 1 && hour < 2)) {
      carried += (hours_back > 20 ? 24 : 12) * seconds_in_hour;
    }
    last = now;
    round->clues.time->day_first += carried;
  }
}

// Times of day in no order begin after their longest pause, which need not be at midnight.
void begin_after_pause(Rounds rounds) {
  std::set<double> times;
  for (const HeldRound* round : rounds) times.insert(time_of(round).value_or(0));
  std::pair<double, double> pause;  // its length and its end
  for (double last = *times.rbegin() - seconds_in_day; const double time : times)
    pause = std::max(pause, {time - std::exchange(last, time), time});
  for (HeldRound* round : rounds) {
    if (auto& time = round->clues.time; time && time->day_first < pause.second)
      time->day_first += seconds_in_day;
  }
}

template <class Key>
void sort_by(Rounds rounds, Key key, Arranging& arranging) {
  for (std::size_t i = 1; i < rounds.size(); ++i)
    arranging.moved += key(rounds[i]) < key(rounds[i - 1]) ? 1 : 0;
  std::ranges::stable_sort(rounds, {}, key);
}

// Gives false unless shoe and number tell each round from every other.
bool sort_by_numbers(Rounds rounds, bool is_turned, Arranging& arranging) {
  struct Shoe {
    std::uint64_t place = 0;
    std::map<std::uint64_t, const HeldRound*> by_number;
  };
  using Name = std::tuple<std::uint32_t, std::optional<std::uint64_t>, std::uint32_t>;
  const auto name_of = [](const HeldRound* round) {
    return Name{round->table, round->clues.shoe, round->section};
  };
  std::map<Name, Shoe> shoes;
  Trend between_shoes;
  std::size_t sittings = 1;
  std::size_t unnumbered = 0;
  int agreement = 0;
  bool has_doubles = false;
  bool starts_midway = false;  // as a second export does, and a second shoe does not
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    HeldRound* round = rounds[i];
    // A few rows with no number stay where they are.
    if (!round->clues.number && (i == 0 || ++unnumbered * 10 > rounds.size())) return false;
    if (!round->clues.number) {
      round->clues = {.shoe = rounds[i - 1]->clues.shoe,
                      .number = rounds[i - 1]->clues.number,
                      .block = round->clues.block};
      round->table = rounds[i - 1]->table;
      round->section = rounds[i - 1]->section;
      continue;
    }
    Shoe& shoe = shoes.try_emplace(name_of(round), Shoe{shoes.size()}).first->second;
    const auto [same, is_new] = shoe.by_number.emplace(*round->clues.number, round);
    if (!is_new) agreement += same->second->play == round->play ? bits_in(*round) : -bits_of_proof;
    has_doubles =
        has_doubles || (!is_new && (same->second != rounds[i - 1] || same->second->play != round->play));
    starts_midway =
        starts_midway || ((i == 0 || round->clues.block != rounds[i - 1]->clues.block ||
                           (round->has_bets && round->clues.number < rounds[i - 1]->clues.number)) &&
                          round->clues.number > 1U);
    if (i == 0 || name_of(round) == name_of(rounds[i - 1])) continue;
    ++sittings;
    if (round->clues.shoe_is_numbered) between_shoes.add(rounds[i - 1]->clues.shoe, round->clues.shoe);
  }
  const bool is_placed = starts_midway || rounds.front()->clues.shoe_is_numbered;
  if (has_doubles && agreement < (is_placed ? 1 : bits_of_proof)) return false;
  // With gaps, small numbers may be those of two shoes, and large ones may be drawn at random.
  const bool is_shuffled = Trends(rounds).number.is_shuffled();
  for (const auto& [name, shoe] : shoes) {
    constexpr std::uint64_t widest_step = 20;
    const std::uint64_t highest = shoe.by_number.rbegin()->first;
    const std::uint64_t steps = highest - shoe.by_number.begin()->first;
    const bool is_small =
        highest <= most_rounds_in_shoe && !std::get<1>(name) && !arranging.is_sorted_by_play;
    if (is_small ? steps >= shoe.by_number.size()
                 : is_shuffled && steps / widest_step > shoe.by_number.size())
      return false;
  }
  // A player may come back to a table.
  if (Trends(rounds).number.falls == 0 && !rounds.front()->clues.shoe) return true;
  const bool by_shoe_number = between_shoes.steps + 1 == static_cast<std::int64_t>(sittings) &&
                              (is_turned || sittings > shoes.size() || between_shoes.rises == 0) &&
                              std::get<0>(shoes.begin()->first) == std::get<0>(shoes.rbegin()->first);
  sort_by(
      rounds,
      [&](const HeldRound* round) {
        return std::pair(by_shoe_number ? round->clues.shoe.value_or(0) : shoes.at(name_of(round)).place,
                         round->clues.number);
      },
      arranging);
  return true;
}

}  // namespace

void arrange(std::vector<HeldRound*>& rounds, Arranging& arranging) {
  if (rounds.empty()) return;
  settle_dates(rounds);
  if (!arranging.is_sorted_by_play) mend_numbers(rounds);
  turn_round(rounds, arranging);
  const bool is_turned = arranging.turned != Turned::no;
  const bool is_scattered = arranging.is_sorted_by_play || Trends(rounds).time.is_shuffled();
  if (!is_scattered) carry_clock(rounds);

  const Trends trends(rounds);
  // Times of day alone start again each day. Numbers that only rise outweigh a few times that do not.
  const bool has_times = time_of(rounds.front()).has_value();
  const bool has_dates = has_times && std::ranges::all_of(rounds, [](const HeldRound* round) {
                           return time_of(round) >= earliest_date;
                         });
  const bool numbers_rule =
      trends.number.steps + 1 == std::ssize(rounds) && trends.number.falls == 0 &&
      (trends.time.falls * 10 <= trends.time.steps || trends.number_on_one_day.rises > 0) &&
      !arranging.is_sorted_by_play;
  if (has_dates && !numbers_rule && !is_scattered) sort_exports(rounds, arranging);
  if (!is_scattered) drop_overlaps(rounds, arranging);
  drop_doubles(rounds, arranging);
  if (!(has_dates || (has_times && is_scattered)) || numbers_rule) {
    // Numbers that move no row may have been filled in after the rows were sorted.
    const std::int64_t moved = arranging.moved;
    if (sort_by_numbers(rounds, is_turned, arranging) && (arranging.moved > moved || has_times))
      arranging.found_order = true;
    return;
  }
  if (!has_dates) begin_after_pause(rounds);
  // Two tables that were played at once stay apart.
  for (std::size_t first = 0, end = 1; first < rounds.size(); first = end++) {
    while (end < rounds.size() && (is_scattered || (rounds[end]->clues.block == rounds[first]->clues.block &&
                                                    rounds[end]->table == rounds[first]->table)))
      ++end;
    sort_by(Rounds(rounds).subspan(first, end - first), time_of, arranging);
  }
  arranging.found_order = true;
  for (std::size_t first = 0, end = 0; first < rounds.size(); first = end) {
    while (end < rounds.size() && time_of(rounds[end]) == time_of(rounds[first])) ++end;
    if (end - first > 1 &&
        !sort_by_numbers(Rounds(rounds).subspan(first, end - first), is_turned, arranging) && is_scattered)
      arranging.found_order = false;
  }
}

}  // namespace baccarat::history
