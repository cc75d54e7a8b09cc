#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/play/visit.hpp"
#include "messages/message.hpp"
#include "table/view.hpp"

namespace baccarat {

// How far a game has gone. No store keeps this: it comes from replaying the game.
struct Standing {
  std::int64_t rounds = 0;
  Money chips;  // in the rack and on the layout, less commission that is owed

  bool operator==(const Standing&) const = default;
};

Standing standing_of(const View& view);

// One thing in the host's store. The `saved-list` topic describes the fields.
struct SavedEntry {
  std::string id;
  SavedKind kind = SavedKind::game;
  std::int64_t saved_at = 0;
  std::int64_t utc_offset = 0;
  std::string setup;
  std::string origin;
  bool fits = false;
  bool remembered = false;
  bool current = false;
  bool behind = false;
  bool busy = false;
  bool damaged = false;
  std::optional<Standing> standing;                  // once it has been read
  std::shared_ptr<const std::vector<PastBet>> bets;  // likewise
};

// Latest first. Kinds that this release does not know are left out.
std::vector<SavedEntry> read_entries(std::string_view json);

// "53 rounds, 1,250 chips"
std::string title_of(const SavedEntry& entry);

// "26 Dec 2026, 08:45", in the person's own time.
std::string date_of(const SavedEntry& entry);

}  // namespace baccarat
