#include "app/odds/shoe_odds.hpp"

#include <algorithm>
#include <utility>

#include "table/shuffle.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::size_t cards_between_moments = 4;
constexpr std::size_t cards_between_whole_moments = cards_per_deck;

Card draw_from(Composition& shoe, Random& random) {
  int place = random.below(shoe.size());
  int rank = static_cast<int>(Rank::ace);
  while (rank < ranks_per_suit && (place -= shoe.count(static_cast<Rank>(rank))) >= 0) ++rank;
  const Card card{static_cast<Rank>(rank)};
  shoe.remove(card);
  return card;
}

}  // namespace

bool ShoeOdds::Moment::has(Bet bet) const { return is_whole || definition_of(bet).reads != Reads::cards; }

void ShoeOdds::watch(const View& view) {
  // No round comes from a finished shoe, and it may have had other decks: the next is from a full one.
  watch(view.settings.rules, view.shoe.finished ? std::vector<Card>{} : view.shoe.seen);
}

void ShoeOdds::watch(const Rules& rules, const std::vector<Card>& seen) {
  live_ = true;
  edited_ = false;
  show(rules, seen);
}

const Returns& ShoeOdds::returns(Bet bet) const {
  if (std::exchange(returns_for_, bet) != bet) returns_ = returns_of(bet, shoe_, rules_);
  return returns_;
}

void ShoeOdds::edit(const Rules& rules, const std::vector<Card>& removed) {
  live_ = false;
  edited_ = true;
  show(rules, removed);
}

void ShoeOdds::set_rules(const Rules& rules) {
  edit(rules, can_spare_removed(rules.decks) ? removed_ : std::vector<Card>{});
}

bool ShoeOdds::can_spare_removed(int decks) const {
  const auto shoe = without(full_shoe(decks), removed_);
  return shoe && shoe->size() >= most_cards_in_round && (removed_.empty() || !shoe->is_infinite());
}

bool ShoeOdds::can_take_out(Rank rank) const {
  return odds_ && !shoe_.is_infinite() && shoe_.count(rank) > 0 && shoe_.size() > most_cards_in_round;
}

bool ShoeOdds::can_put_back(Rank rank) const { return std::ranges::count(removed_, rank, &Card::rank) > 0; }
bool ShoeOdds::can_deal() const {
  return odds_ && !shoe_.is_infinite() && shoe_.size() >= 2 * most_cards_in_round;
}

void ShoeOdds::take_out(Rank rank, int copies) {
  for (; copies > 0 && can_take_out(rank); --copies) {
    std::vector<Card> removed = removed_;
    removed.push_back({rank});
    edit(rules_, removed);
  }
}

void ShoeOdds::put_back(Rank rank) {
  std::vector<Card> removed = removed_;
  const auto latest =
      std::find_if(removed.rbegin(), removed.rend(), [rank](Card card) { return card.rank == rank; });
  if (latest != removed.rend()) removed.erase(std::next(latest).base());
  edit(rules_, removed);
}

void ShoeOdds::deal_rounds(int rounds, std::uint64_t seed) {
  for (; rounds > 0 && can_deal(); --rounds) {
    Random random(seed, removed_.size());
    Composition shoe = shoe_;
    std::vector<Card> removed = removed_;
    Round round;
    while (const auto side = next_to_draw(round))
      round[*side].add(removed.emplace_back(draw_from(shoe, random)));
    edit(rules_, removed);
  }
}

void ShoeOdds::show(const Rules& rules, const std::vector<Card>& removed) {
  if (shoe_.decks() == rules.decks && rules == rules_ && removed == removed_) return;
  const auto shared =
      static_cast<std::size_t>(std::ranges::mismatch(removed, removed_).in1 - removed.begin());
  trail_.resize(rules == rules_ ? std::min(trail_.size(), shared / cards_between_moments + 1) : 0);
  rules_ = rules;
  returns_for_.reset();
  removed_ = removed;
  const auto shoe = without(full_shoe(rules.decks), removed);
  shoe_ = shoe ? *shoe : full_shoe(rules.decks);
  odds_ = shoe ? odds_of(shoe_, rules) : shoe.error();
  if (odds_) {
    extend_trail();
  } else {
    trail_.clear();
  }
}

void ShoeOdds::extend_trail() {
  std::vector<Bet> quick;
  for (const Bet bet : bets_of(rules_)) {
    if (Moment{.is_whole = false}.has(bet)) quick.push_back(bet);
  }
  // The last moment must be whole, and may have been kept from the middle of a longer trail.
  if (!trail_.empty() && trail_.back().cards_seen == removed_.size()) trail_.pop_back();
  Composition shoe = full_shoe(rules_.decks);
  for (std::size_t seen = 0; seen <= removed_.size(); ++seen) {
    if (seen > 0) shoe.remove(removed_[seen - 1]);
    const bool is_new = trail_.empty() || seen > trail_.back().cards_seen;
    if (is_new && (seen % cards_between_moments == 0 || seen == removed_.size())) {
      const bool is_whole = seen % cards_between_whole_moments == 0 || seen == removed_.size();
      const auto odds =
          seen == removed_.size() ? odds_ : odds_of(shoe, rules_, is_whole ? bets_of(rules_) : quick);
      trail_.push_back({seen, odds->house_edges(), is_whole});
    }
  }
}

std::string trail_text(const ShoeOdds& model, Bet bet) {
  std::vector<ShoeOdds::Moment> trail = model.trail();
  std::erase_if(trail, [bet](const ShoeOdds::Moment& moment) { return !moment.has(bet); });
  const auto edge = [bet](const ShoeOdds::Moment& moment) { return moment.edges[bet]; };
  const auto low = std::ranges::min_element(trail, {}, edge);
  const auto high = std::ranges::max_element(trail, {}, edge);
  return tr(trail.size() > 1 ? "odds.trail" : "odds.trail.empty", display(bet),
            cost_text(edge(trail.front())), cost_text(edge(trail.back())), trail.back().cards_seen,
            cost_text(edge(*low)), low->cards_seen, cost_text(edge(*high)), high->cards_seen);
}

}  // namespace baccarat
