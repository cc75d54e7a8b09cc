#include "app/score/scorekeeper.hpp"

#include <algorithm>
#include <utility>

#include "app/play/calls.hpp"
#include "record/link.hpp"
#include "roads/roads.hpp"
#include "text/catalogue.hpp"
#include "text/clusters.hpp"

namespace baccarat {
namespace {

constexpr std::size_t undo_depth = 100;

void add_results(Scorecard& card, std::span<const Result> results) {
  for (const Result& result : results)
    card.rounds.push_back(
        {.stated_winner = result.winner, .stated_pair = result.pair, .stated_natural = result.natural});
}

std::string result_of(std::size_t index, const NotedRound& round) {
  const Winner winner = round.winner().value_or(Winner::tie);
  return tr(winner == Winner::tie ? "roads.tied" : "roads.won", index + 1, display(winner));
}

std::optional<Error> check(const Scorecard& card) {
  if (card.rounds.size() > most_scored_rounds) return Error{tr("score.too-long", most_scored_rounds)};
  Composition shoe = full_shoe(card.rules.decks);
  std::vector<Card> cards = cards_of(card);
  cards.insert(cards.end(), card.dealing.begin(), card.dealing.end());
  for (const Card entered : cards) {
    if (!shoe.remove(entered)) return Error{tr("score.none-left", card.rules.decks, spoken(entered))};
  }
  return std::nullopt;
}

}  // namespace

void Scorekeeper::start() {
  const GameOptions& options = game_.options().game;
  Scorecard given{.rules = options.applied_to({}).rules};
  if (options.mode == Mode::score) add_results(given, options.results);
  if (const auto error = check(given)) return game_.fail("results", error->message);
  // The latest that could have begun with what the address gives.
  const auto latest = std::find_if(saved_.rbegin(), saved_.rend(), [&given](const Scorecard& card) {
    return card.damaged.empty() && std::ranges::mismatch(given.rounds, card.rounds).in1 == given.rounds.end();
  });
  earlier_.clear();
  end_correction();
  news_.clear();
  show(latest != saved_.rend() ? *latest : given);
  takes_cards = !card_.dealing.empty() || (!card_.rounds.empty() && card_.rounds.back().has_cards());
}

void Scorekeeper::take_stored(std::string_view text) {
  auto cards = read_scorecards(text);
  is_writable_ = cards.has_value();
  saved_ = std::move(cards).value_or(std::vector<Scorecard>{});
  follow_saved();
}

// The open card may have been changed by another tab, or deleted.
void Scorekeeper::follow_saved() {
  if (card_.id.empty()) return;
  const auto same = std::ranges::find(saved_, card_.id, &Scorecard::id);
  if (same != saved_.end() && *same == card_) return;
  // Where both tabs had changed it, this tab's has been kept under another id.
  for (const Scorecard& card : saved_) {
    Scorecard own = card_;
    own.id = card.id;
    if (own != card || card.is_blank()) continue;
    card_.id = card.id;
    return game_.storage_notice().note(Storage::parted);
  }
  earlier_.clear();
  end_correction();
  news_.clear();
  show(same != saved_.end() ? *same : Scorecard{.rules = card_.rules});
}

std::optional<Error> Scorekeeper::enter(Winner winner) {
  return add({.stated_winner = winner, .stated_pair = pairs, .stated_natural = natural});
}

std::optional<Error> Scorekeeper::enter(Rank rank) {
  std::vector<Card> cards = dealing();
  cards.push_back({rank});
  if (const auto round = play_round(cards)) return add(NotedRound{*round}.corrected());
  if (correction_) return go_on_correcting(*correction_, std::move(cards));
  Scorecard next = card_;
  next.dealing = std::move(cards);
  return change(std::move(next), {});
}

std::optional<Error> Scorekeeper::go_on_correcting(Correction& correction, std::vector<Card> cards) {
  // The cards of the round that it replaces are back in the shoe.
  Scorecard trial = card_;
  if (!correction.inserts) trial.rounds[correction.round] = {};
  trial.dealing.insert(trial.dealing.end(), cards.begin(), cards.end());
  if (auto error = check(trial)) return refuse(*error);
  correction.dealing = std::move(cards);
  news_.clear();
  game_.announce(prompt());
  game_.sound(Sound::chip);
  return std::nullopt;
}

std::optional<Error> Scorekeeper::add(const NotedRound& round) {
  Scorecard next = card_;
  const std::size_t place = correction_ ? correction_->round : next.rounds.size();
  if (correction_ && !correction_->inserts) {
    next.rounds[place] = round;
  } else {
    next.rounds.insert(next.rounds.begin() + static_cast<std::ptrdiff_t>(place), round);
  }
  if (!correction_) next.dealing.clear();
  std::string news = result_of(place, round);
  if (round.has_cards())
    news = tr("score.dealt", place + 1, call_for(hands_after(round.cards, most_cards_in_round), true));
  if (auto error = check(next)) return refuse(*error);
  pairs = {};
  natural = false;
  end_correction();
  return change(std::move(next), std::move(news));
}

std::optional<Error> Scorekeeper::paste(std::string_view letters) {
  const auto results = parse_results(letters);
  if (!results) return refuse(results.error());
  if (results->empty()) return refuse({tr("score.paste-nothing")});
  Scorecard next = card_;
  add_results(next, *results);
  return change(std::move(next), tr("score.pasted", Count(results->size())));
}

Round Scorekeeper::cards_so_far() const {
  Round round;
  for (const Card card : dealing()) round[next_to_draw(round).value_or(Side::banker)].add(card);
  return round;
}

void Scorekeeper::correct(std::size_t round, bool inserts) {
  if (round >= card_.rounds.size()) return;
  if (!correction_) pad_before_ = {pairs, natural, takes_cards};
  correction_ = {round, inserts};
  const NotedRound& old = card_.rounds[round];
  pairs = inserts ? BySide<bool>{} : old.stated_pair;
  natural = !inserts && old.stated_natural;
  takes_cards = old.has_cards();
  news_ = inserts ? "" : result_of(round, old);
  game_.announce(prompt());
}

void Scorekeeper::cancel_correction() {
  news_.clear();
  end_correction();
}

void Scorekeeper::end_correction() {
  if (!std::exchange(correction_, std::nullopt)) return;
  pairs = pad_before_.pairs;
  natural = pad_before_.natural;
  takes_cards = pad_before_.takes_cards;
}

void Scorekeeper::remove_round() {
  if (!correction_) return;
  const std::size_t round = correction_->round;
  cancel_correction();
  Scorecard next = card_;
  next.rounds.erase(next.rounds.begin() + static_cast<std::ptrdiff_t>(round));
  change(std::move(next), tr("score.removed", round + 1));
}

bool Scorekeeper::can_undo() const {
  if (!earlier_.empty() || !card_.rounds.empty() || !card_.dealing.empty()) return true;
  return card_.is_blank() && std::ranges::count(saved_, left_id_, &Scorecard::id) > 0 && !left_id_.empty();
}

void Scorekeeper::undo() {
  if (!can_undo()) return;
  if (correction_ && !correction_->dealing.empty()) {
    correction_->dealing.pop_back();
    news_.clear();
    return game_.announce(prompt());
  }
  if (earlier_.empty() && card_.is_blank()) {
    open(std::exchange(left_id_, {}));
    return game_.announce(news_ = tr("score.undone"));
  }
  std::string news = undo_removes_round() ? tr("score.removed", card_.rounds.size()) : tr("score.undone");
  Scorecard before = card_;
  if (!earlier_.empty()) {
    before.rounds = std::move(earlier_.back().rounds);
    before.dealing = std::move(earlier_.back().dealing);
    earlier_.pop_back();
  } else if (!before.dealing.empty()) {
    before.dealing.pop_back();
  } else {
    before.rounds.pop_back();
  }
  end_correction();
  takes_cards = takes_cards || !before.dealing.empty();
  show(std::move(before));
  store();
  news_ = news;
  append_part(news, prompt());
  game_.announce(std::move(news));
}

void Scorekeeper::rename(std::string_view name) {
  const std::string plain = printable(join(split_words(name), " "));
  card_.name = whole_clusters(plain, longest_scorecard_name);
  store();
}

std::optional<Error> Scorekeeper::set_rules(const Rules& rules) {
  Scorecard next = card_;
  next.rules = rules;
  if (auto error = check(next)) return refuse(*error);
  show(std::move(next));
  store();
  return std::nullopt;
}

void Scorekeeper::new_shoe() {
  const bool was_kept = !card_.is_blank();
  if (was_kept) left_id_ = card_.id;
  cancel_correction();
  pairs = {};
  natural = false;
  earlier_.clear();
  show({.rules = card_.rules});
  store();
  game_.announce(news_ = tr(was_kept && game_.my_games().has_store() ? "score.begun-kept" : "score.begun"));
}

void Scorekeeper::open(const std::string& id) {
  const auto found = std::ranges::find(saved_, id, &Scorecard::id);
  if (found == saved_.end() || !found->damaged.empty()) return;
  left_id_.clear();
  cancel_correction();
  pairs = {};
  natural = false;
  earlier_.clear();
  news_.clear();
  show(*found);
  // The last in the store is the one that a reload opens.
  std::rotate(found, found + 1, saved_.end());
  if (is_writable_) game_.outbox().post(ToHost::store, Store::scorecards, to_text(saved_));
  game_.go_to(Tab::score);
}

void Scorekeeper::remove(const Scorecard& card) {
  const auto act = [this, id = card.id] {
    std::erase_if(saved_, [&id](const Scorecard& each) { return each.id == id; });
    game_.outbox().post(ToHost::store, Store::scorecards, to_text(saved_));
    follow_saved();
    game_.announce(tr("score.deleted"));
  };
  game_.confirmer().ask(
      {"delete-scorecard", tr("score.delete-question"),
       tr("games.delete-warning", title_of(card), tr("score.rounds", Count(card.rounds.size()))),
       tr("games.keep"), tr("score.delete-confirm"), act});
}

void Scorekeeper::download(const Scorecard& card) {
  game_.outbox().post(ToHost::download, "scorecard.bacc", record_of(card));
  game_.announce(tr("say.record-saved", card.rounds.size()));
}

void Scorekeeper::share() { game_.outbox().post(ToHost::share, "", link_of(record_of(card_))); }

std::string Scorekeeper::prompt() const {
  const std::size_t number = (correction_ ? correction_->round : card_.rounds.size()) + 1;
  const bool replaces = correction_ && !correction_->inserts;
  if (!takes_cards) return tr(replaces ? "score.who-really" : "score.who", number);
  const Round round = cards_so_far();
  const Side side = next_to_draw(round).value_or(Side::banker);
  return tr(key_of("score.card.", std::to_string(round[side].size() + 1)), number, display(side));
}

std::string Scorekeeper::notice() const { return is_writable_ ? "" : tr("score.unreadable"); }

void Scorekeeper::follow_language() {
  news_.clear();
  show(card_);
}

std::optional<Error> Scorekeeper::change(Scorecard next, std::string news) {
  if (auto error = check(next)) return refuse(*error);
  if (earlier_.size() == undo_depth) earlier_.erase(earlier_.begin());
  earlier_.push_back(card_);
  show(std::move(next));
  store();
  news_ = news;
  if (takes_cards) append_part(news, prompt());
  game_.announce(std::move(news));
  game_.sound(Sound::chip);
  return std::nullopt;
}

std::optional<Error> Scorekeeper::refuse(Error error) {
  game_.announce(news_ = error.message);
  game_.sound(Sound::decline);
  return error;
}

void Scorekeeper::show(Scorecard card) {
  card_ = std::move(card);
  title_ = title_of(card_);
  const std::vector<Card> cards = cards_of(card_);
  cards_entered_ = static_cast<int>(cards.size());
  const auto shoe = without(full_shoe(card_.rules.decks), cards);
  odds_ = shoe ? odds_of(*shoe, card_.rules) : shoe.error();
}

// A blank one is stored too, so that a reload after New shoe does not go back to the old.
void Scorekeeper::store() {
  if (card_.id.empty()) card_.id = std::to_string(game_.fresh_seed());
  const auto before = std::ranges::find(saved_, card_.id, &Scorecard::id);
  if (before == saved_.end() || before->is_blank()) card_.begun_at = game_.clock().now();
  title_ = title_of(card_);
  std::erase_if(saved_, [this](const Scorecard& card) {
    return card.id == card_.id || (card.is_blank() && card.damaged.empty());
  });
  saved_.push_back(card_);
  if (is_writable_) game_.outbox().post(ToHost::store, Store::scorecards, to_text(saved_));
}

}  // namespace baccarat
