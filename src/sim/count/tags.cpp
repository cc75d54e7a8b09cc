#include "sim/count/tags.hpp"

#include <algorithm>
#include <cmath>

#include "sim/count/count_plan.hpp"
#include "sim/count/worth.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// Below this an effect is only the rounding of two equal gains.
constexpr double least_effect = 1e-13;

// Tags grow until they are this close to the effects, or as large as a person can still add at the table.
constexpr double close_enough = 0.975;
constexpr int largest_derived_tag = 5;

constexpr int ranks_worth(int worth) { return worth == 0 ? 4 : 1; }

// Every balanced way to round the scaled effects up or down, within `level`. Keeps the closest in `best`.
void try_roundings(const Effects& effects, double scale, int level, Tags& best) {
  for (unsigned ups = 0; ups < 1U << value_count; ++ups) {
    Tags tags{};
    int balance = 0;
    for (int worth = 0; worth < value_count; ++worth) {
      const int below = static_cast<int>(std::floor(effects[worth] * scale));
      tags[worth] = std::clamp(below + static_cast<int>(ups >> worth & 1U), -level, level);
      balance += tags[worth] * ranks_worth(worth);
    }
    if (balance == 0 && correlation(tags, effects) > correlation(best, effects)) best = tags;
  }
}

}  // namespace

Effects effects_of_removal(Bet bet, const Rules& rules) {
  const double at_first = exact_gain(bet, full_shoe(rules.decks), rules);
  Effects effects{};
  for (int worth = 0; worth < value_count; ++worth) {
    Composition shoe = full_shoe(rules.decks);
    shoe.remove({static_cast<Rank>(worth)});
    const double effect = exact_gain(bet, shoe, rules) - at_first;
    effects[worth] = std::abs(effect) < least_effect ? 0 : effect;
  }
  return effects;
}

Tags tags_for(const Effects& effects) {
  double largest = 0;
  for (const double effect : effects) largest = std::max(largest, std::abs(effect));
  Tags best{};
  if (largest == 0) return best;
  for (int level = 1; level <= largest_derived_tag && correlation(best, effects) < close_enough; ++level) {
    for (const double over : {-0.5, 0.0, 0.5}) try_roundings(effects, (level + over) / largest, level, best);
  }
  return best;
}

// The effects of a shoe's cards add up to nothing, so only the tags need centring.
double correlation(const Tags& tags, const Effects& effects) {
  double sum = 0;
  double squares = 0;
  double effect_squares = 0;
  double products = 0;
  for (int worth = 0; worth < value_count; ++worth) {
    const double weighted = ranks_worth(worth) * tags[worth];
    sum += weighted;
    squares += weighted * tags[worth];
    products += weighted * effects[worth];
    effect_squares += ranks_worth(worth) * effects[worth] * effects[worth];
  }
  const double spread = (squares - sum * sum / ranks_per_suit) * effect_squares;
  return spread > 0 ? products / std::sqrt(spread) : 0;
}

Parsed<Tags> parse_tags(std::string_view text) {
  std::string blanks(text);
  std::ranges::replace(blanks, ',', ' ');
  const auto words = split_words(blanks);
  if (words.size() != tag_order.size()) return Error{tr("count.error.tags", cited(text), words.size())};
  Tags tags{};
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto hundredths = parse_hundredths(words[i], largest_tag);
    if (!hundredths || *hundredths % 100 != 0)
      return Error{tr("count.error.tag", cited(words[i]), worth_text(tag_order[i]), Count(largest_tag))};
    tags[tag_order[i]] = *hundredths / 100;
  }
  return tags;
}

std::string to_text(const Tags& tags) {
  std::string text;
  for (const int worth : tag_order) append_part(text, std::to_string(tags[worth]));
  return text;
}

std::string_view worth_text(int worth) {
  return index_text(worth == 0 ? Rank::ten : static_cast<Rank>(worth));
}

}  // namespace baccarat
