#include "sim/count/exact_play.hpp"

#include <cmath>

namespace baccarat {
namespace {

Composition shoe_holding(const ValueCounts& left, int decks) {
  Composition shoe = full_shoe(decks);
  for (int worth = 0; worth < value_count; ++worth) {
    while (shoe.values()[worth] > left[worth]) shoe.remove({static_cast<Rank>(worth)});
  }
  return shoe;
}

}  // namespace

ExactPlay::ExactPlay(const Plan& plan, const PaysByWorth& pays) : bet_(plan.bet), rules_(plan.table.rules) {
  if (!reads_faces(bet_)) polynomial_.emplace(pays);
}

std::vector<double> ExactPlay::gains_before(std::span<const CountedShoe> shoes) const {
  std::vector<double> gains;
  if (!polynomial_) {
    for (const CountedShoe& shoe : shoes) {
      Composition unseen = full_shoe(rules_.decks);
      shoe.replay([&](int place) { unseen.remove(shoe.cards[place]); },
                  [&](const CountedRound&) { gains.push_back(exact_gain(bet_, unseen, rules_)); });
    }
    return gains;
  }
  std::vector<ValueCounts> unseen;
  unseen.reserve(shoes.size() * most_rounds_in_shoe(rules_.decks));
  for (const CountedShoe& shoe : shoes) shoe.add_unseen(rules_.decks, unseen);
  gains.resize(unseen.size());
  polynomial_->evaluate(unseen, gains);
  for (std::size_t i = 0; i < gains.size(); ++i) {
    if (std::abs(gains[i]) < GainPolynomial::error_bound)
      gains[i] = exact_gain(bet_, shoe_holding(unseen[i], rules_.decks), rules_);
  }
  return gains;
}

std::vector<double> ExactPlay::gains_of(std::span<const ValueCounts> shoes, const Effects& effects) const {
  std::vector<double> gains(shoes.size());
  if (polynomial_) {
    polynomial_->evaluate(shoes, gains);
    return gains;
  }
  const Composition full = full_shoe(rules_.decks);
  const double at_first = exact_gain(bet_, full, rules_);
  for (std::size_t i = 0; i < shoes.size(); ++i) {
    double change = 0;
    int left = 0;
    for (int worth = 0; worth < value_count; ++worth) {
      change += (full.values()[worth] - shoes[i][worth]) * effects[worth];
      left += shoes[i][worth];
    }
    gains[i] = at_first + change * (full.size() - 1) / left;
  }
  return gains;
}

}  // namespace baccarat
