#include "app/saves/my_games.hpp"

#include <algorithm>
#include <utility>

#include "app/game.hpp"
#include "app/play/table_changes.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// Longer than any pause of the dealer's at the slowest speed, so silence for this long means that the other
// tab has stopped.
constexpr float other_tab_silence_seconds = 5;

bool is_candidate(const SavedEntry& entry) { return entry.fits && !entry.damaged; }

}  // namespace

void MyGames::take_list(const Incoming& message) {
  erasure_ = declared_as<Storage>(message.name);
  std::vector<SavedEntry> listed = read_entries(message.body);
  for (SavedEntry& entry : listed) {
    const SavedEntry* known = find(entry.id);
    if (known == nullptr || known->current || known->saved_at != entry.saved_at) continue;
    entry.standing = known->standing;
    entry.bets = known->bets;
    entry.damaged = entry.damaged || known->damaged;
  }
  entries_ = std::move(listed);

  if (!std::exchange(has_store_, true)) {
    if (const SavedEntry* entry = likeliest()) read(entry->id, Purpose::first);
  }
  for (const SavedEntry& entry : entries_) {
    if (!entry.behind || !is_current(entry)) continue;
    dealer_wait_ = other_tab_silence_seconds;
    commands_when_overtaken_ = game_.play().session().commands();
    read(entry.id, Purpose::follow);
  }
  read_next();
}

void MyGames::take_text(const Incoming& message) {
  if (reads_.empty() || reads_.front().id != message.name) return;
  const Purpose purpose = reads_.front().purpose;
  reads_.erase(reads_.begin());
  switch (purpose) {
    case Purpose::first: first_text_ = message; break;
    case Purpose::follow: follow(message); break;
    case Purpose::download: inspect(message, true); break;
    case Purpose::describe: inspect(message, false); break;
    case Purpose::resume:
      if (take_up(message, Handover::chosen)) {
        game_.announce(tr("games.resumed", title_of({.standing = standing_of(game_.play().view())})));
        return_to_table();
      }
      break;
  }
  if (!reads_.empty()) game_.outbox().post(ToHost::read_saved, reads_.front().id);
  read_next();
}

void MyGames::start() {
  if (!has_store_) return;
  if (!std::exchange(has_started_, true)) {
    take_up_first();
  } else {
    game_.outbox().post(ToHost::use_saved, Handover::automatic);
  }
}

void MyGames::take_up_first() {
  const auto text = std::exchange(first_text_, std::nullopt);
  const bool embedded = game_.options().embedded;
  if (embedded && !game_.is_in(Mode::play)) return;
  const SavedEntry* entry = text ? find(text->name) : nullptr;
  const auto candidates = std::ranges::count_if(entries_, is_candidate);
  const bool is_plain = entry != nullptr && (entry->remembered || candidates == 1);
  // A host page's script expects a game at once, so an embedded table takes the latest and says so.
  if (!text || !(is_plain || embedded)) {
    if (candidates > 0) showing_ = Showing::choice;
    read_next();
  } else if (!take_up(*text, Handover::automatic)) {
    game_.storage_notice().tell("storage.damaged-kept");
  } else if (!is_plain) {
    game_.storage_notice().tell("storage.latest-of-several");
  }
}

// The game that this tab had before a reload, or else the latest that belongs to this address.
const SavedEntry* MyGames::likeliest() const {
  const SavedEntry* latest = nullptr;
  for (const SavedEntry& entry : entries_) {
    if (entry.damaged || entry.busy) continue;
    if (entry.remembered) return &entry;
    if (entry.fits && latest == nullptr) latest = &entry;
  }
  return latest;
}

bool MyGames::take_up(const Incoming& text, Handover how) {
  if (text.topic == ToApp::saved_unreadable || game_.play().resume(text.body)) {
    mark_damaged(text.name);
    return false;
  }
  game_.outbox().post(ToHost::use_saved, how, text.name);
  game_.storage_notice().forget_news();
  if (how == Handover::chosen) dealer_wait_ = 0;
  return true;
}

void MyGames::follow(const Incoming& text) {
  // A move that was made here in the meantime is saved as a game of its own.
  if (dealer_wait() > 0 && take_up(text, Handover::automatic))
    game_.storage_notice().tell("storage.caught-up");
}

void MyGames::inspect(const Incoming& text, bool downloads) {
  SavedEntry* entry = find(text.name);
  if (entry == nullptr) return;
  Outbox unheard;
  Session session(unheard);
  if (text.topic == ToApp::saved_unreadable || session.resume_saved(text.body)) {
    if (downloads) game_.outbox().post(ToHost::download, "damaged-game.bacc", text.body);
    mark_damaged(text.name);
    return;
  }
  entry->standing = standing_of(session.view());
  entry->bets = std::make_shared<const std::vector<PastBet>>(session.bets());
  if (downloads) game_.save_record(session);
}

void MyGames::mark_damaged(std::string_view id) {
  SavedEntry* entry = find(id);
  if (entry == nullptr || std::exchange(entry->damaged, true)) return;
  game_.outbox().post(ToHost::mark_damaged, entry->id);
}

// One at a time, since `use-saved` goes on from the text that the host read last.
void MyGames::read(const std::string& id, Purpose purpose) {
  const auto is_same = [&](const Read& other) { return other.id == id && other.purpose == purpose; };
  if (std::ranges::any_of(reads_, is_same)) return;
  reads_.push_back({id, purpose});
  if (reads_.size() == 1) game_.outbox().post(ToHost::read_saved, id);
}

void MyGames::read_next() {
  if (showing_ == Showing::nothing || !reads_.empty()) return;
  for (const SavedEntry& entry : entries_) {
    if (!entry.standing && !entry.damaged && !is_current(entry)) return read(entry.id, Purpose::describe);
  }
}

SavedEntry* MyGames::find(std::string_view id) {
  const auto found = std::ranges::find(entries_, id, &SavedEntry::id);
  return found == entries_.end() ? nullptr : &*found;
}

bool MyGames::is_current(const SavedEntry& entry) const {
  return entry.current && game_.play().session().is_kept();
}

std::vector<SavedEntry> MyGames::entries() const {
  std::vector<SavedEntry> entries = entries_;
  for (SavedEntry& entry : entries) {
    entry.current = is_current(entry);
    if (entry.current) entry.standing = standing_of(game_.play().view());
  }
  return entries;
}

// An embedded table shows only what its author chose.
bool MyGames::can_resume(const SavedEntry& entry) const {
  const bool is_allowed = !game_.options().embedded || (entry.fits && game_.is_in(Mode::play));
  return is_allowed && !entry.damaged && !entry.busy;
}

// The choice of a game waits until the table is in front.
bool MyGames::is_open() const {
  return showing_ == Showing::list || (showing_ == Showing::choice && game_.tab() == Tab::play);
}

void MyGames::open() {
  showing_ = Showing::list;
  game_.outbox().post(ToHost::list_saved);
}

void MyGames::open_totals() {
  showing_ = Showing::totals;
  if (has_store_) game_.outbox().post(ToHost::list_saved);
}

MyGames::Totals MyGames::totals() const {
  const Session& session = game_.play().session();
  Totals totals{.games = session.is_kept() ? 1 : 0};
  std::vector<GameBets> bets{{"", session.bets()}};
  for (const SavedEntry& entry : entries_) {
    if (is_current(entry)) {
      bets.front().origin = entry.origin;
      continue;
    }
    ++(entry.damaged ? totals.damaged : entry.standing ? totals.games : totals.unread);
    if (entry.bets && !entry.damaged) bets.push_back({entry.origin, *entry.bets});
  }
  totals.accounts = accounts_of(bets);
  return totals;
}

std::string MyGames::lead() const {
  const auto failure = game_.storage_notice().failure();
  if (failure) return failure == Storage::full ? tr("games.full") : tr("games.blocked");
  if (entries_.empty()) return tr("games.none");
  return showing_ == Showing::choice ? tr("games.choose") : "";
}

std::string MyGames::caveat() const {
  if (erasure_ == Storage::erased_on_quit) return tr("storage.erased-on-quit");
  return erasure_ == Storage::erased_in_a_week ? tr("storage.erased-in-a-week") : "";
}

void MyGames::new_game() {
  leave_game([this] {
    open_new_table(game_.play().view().settings);
    game_.announce(tr("games.begun"));
    return_to_table();
  });
}

void MyGames::resume(const SavedEntry& entry) {
  if (is_current(entry)) return return_to_table();
  leave_game([this, id = entry.id] { read(id, Purpose::resume); });
}

void MyGames::download(const SavedEntry& entry) {
  if (is_current(entry)) return game_.save_record(game_.play().session());
  read(entry.id, Purpose::download);
}

void MyGames::remove(const SavedEntry& entry) {
  const auto act = [this, id = entry.id] {
    const SavedEntry* doomed = find(id);
    if (doomed != nullptr && is_current(*doomed)) open_new_table();
    game_.outbox().post(ToHost::delete_saved, id);
    game_.announce(tr("games.deleted"));
  };
  game_.confirmer().ask({"delete-game", tr("games.delete-question"),
                         tr("games.delete-warning", title_of(entry), date_of(entry)), tr("games.keep"),
                         tr("games.delete-confirm"), act});
}

// A game that is saved stays in the list, so there is nothing to ask.
void MyGames::leave_game(std::function<void()> leave) {
  if (!game_.storage_notice().failure() || !game_.play().session().is_kept()) return leave();
  game_.confirmer().ask({"leave-game", tr("games.leave-question"), tr("games.leave-warning"),
                         tr("games.keep"), tr("games.leave-confirm"), std::move(leave)});
}

void MyGames::return_to_table() {
  baccarat::return_to_table(game_);
  close();
}

void MyGames::open_new_table(const std::optional<Settings>& chosen) {
  game_.outbox().post(ToHost::use_saved, Handover::chosen);
  game_.storage_notice().forget_news();
  game_.open_new_table(chosen);
  dealer_wait_ = 0;
}

// A command given here means that the person has come to this tab.
float MyGames::dealer_wait() const {
  return game_.play().session().commands() == commands_when_overtaken_ ? dealer_wait_ : 0;
}

void MyGames::advance(float seconds) {
  const bool is_catching_up = std::ranges::find(reads_, Purpose::follow, &Read::purpose) != reads_.end();
  if (!is_catching_up) dealer_wait_ = std::max(dealer_wait_ - seconds, 0.0F);
}

}  // namespace baccarat
