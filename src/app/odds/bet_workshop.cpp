#include "app/odds/bet_workshop.hpp"

#include <algorithm>
#include <utility>

#include "app/play/table_changes.hpp"
#include "rules/own_bets.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

// The note's first line is the chosen bet's place, or is empty while the workshop is closed.
void BetWorkshop::restore(std::string_view note) {
  const std::size_t end = note.find('\n');
  if (end == std::string_view::npos) return;
  drafts_ = drafts_in_note(note.substr(end + 1));
  const auto chosen = parse_int(note.substr(0, end), 0, static_cast<int>(drafts_.size()) - 1);
  is_open_ = chosen && !drafts_.empty();
  chosen_ = chosen.value_or(0);
}

void BetWorkshop::changed() {
  priced_.reset();
  trouble_.clear();
  game_.outbox().post(ToHost::tab_note, TabNote::bets,
                      (is_open_ ? std::to_string(chosen_) : "") + "\n" + note_of(drafts_));
}

void BetWorkshop::refuse(std::string why) { game_.announce(trouble_ = std::move(why)); }

void BetWorkshop::close() {
  if (std::exchange(is_open_, false)) changed();
}

void BetWorkshop::open() {
  if (drafts_.empty()) add_all(game_.rules());
  if (drafts_.empty()) add_example();
  choose(chosen_);
}

void BetWorkshop::open_on(Bet bet, const Rules& rules) {
  if (drafts_.empty()) add_all(game_.rules());
  BetDraft draft = draft_of(bet, rules);
  const auto begun = std::ranges::find(drafts_, draft.title, &BetDraft::title);
  if (begun == drafts_.end()) return add(std::move(draft));
  choose(begun - drafts_.begin());
}

bool BetWorkshop::open_file(std::string_view text) {
  const BetFile file = read_bet_file(text);
  if (!file.is_readable && !lower_case(text.substr(0, 200)).starts_with("baccarat-bets")) return false;
  const auto own = take_up_bets(text);
  if (own) add_all({.own_bets = *own});
  const std::string no_room = trouble_;
  open();
  if (!own || !no_room.empty()) refuse(own ? no_room : own.error().message);
  return true;
}

void BetWorkshop::add_all(const Rules& rules) {
  for (const Bet bet : bets_in(rules.own_bets)) add(draft_of(bet, rules));
}

void BetWorkshop::add(BetDraft draft) {
  auto place = draft.name.empty() ? drafts_.end() : std::ranges::find(drafts_, draft.name, &BetDraft::name);
  if (place == drafts_.end() && !can_add()) {
    choose(chosen_);
    return refuse(tr("bet-file.too-many", max_own_bets, max_own_tiers));
  }
  if (place == drafts_.end()) place = drafts_.emplace(place);
  *place = std::move(draft);
  choose(place - drafts_.begin());
}

void BetWorkshop::add_example() {
  add({.title = drafts_.empty() ? tr("workshop.example") : tr("workshop.numbered", drafts_.size() + 1),
       .lines = {{"20", "winner.pair and winner.total = 8"}, {"10", "winner.pair"}}});
}

void BetWorkshop::choose(std::size_t index) {
  is_open_ = true;
  chosen_ = index;
  changed();
}

void BetWorkshop::change(const BetDraft& draft) {
  drafts_[chosen_] = draft;
  changed();
}

void BetWorkshop::remove() {
  game_.confirmer().ask({"discard-bet", tr("workshop.remove.title", drafts_[chosen_].title),
                         tr("workshop.remove.effect"), tr("odds.discard.keep"), tr("odds.discard.go"),
                         [this] {
                           drafts_.erase(drafts_.begin() + static_cast<std::ptrdiff_t>(chosen_));
                           chosen_ = 0;
                           is_open_ = !drafts_.empty();
                           changed();
                         }});
}

const PricedDraft& BetWorkshop::priced(int decks) {
  const std::string terms = decks_text(decks) + tr("bet-file.ends-early");
  if (std::exchange(priced_for_, terms) != terms || !priced_) priced_.emplace(drafts_[chosen_], decks);
  return *priced_;
}

std::optional<OwnBets> BetWorkshop::finished() {
  for (std::size_t i = 0; i < drafts_.size(); ++i) {
    if (read_bet_file(file_text({&drafts_[i], 1})).mistakes.empty()) continue;
    choose(i);
    refuse(tr("workshop.unfinished", drafts_[i].title));
    return std::nullopt;
  }
  const auto own = take_up_bets(file_text(drafts_));
  if (!own) refuse(own.error().message);
  return own ? std::optional(*own) : std::nullopt;
}

void BetWorkshop::take_to_table() {
  if (game_.play().view().dealing) return refuse(tr("settings.wait"));
  const auto own = finished();
  if (!own) return;
  Settings settings = with_own_bets(game_.play().view().settings, *own);
  for (const Bet bet : bets_in(*own)) settings.offered[bet] = true;
  close();
  offer_settings(game_, settings);
  game_.go_to(Tab::play);
}

void BetWorkshop::download() {
  if (const auto own = finished()) game_.outbox().post(ToHost::download, "my-bets.txt", to_text(*own));
}

}  // namespace baccarat
