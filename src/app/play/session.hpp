#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/play/past_round.hpp"
#include "app/play/transcript.hpp"
#include "app/play/visit.hpp"
#include "messages/message.hpp"
#include "record/recorder.hpp"

namespace baccarat {

// The table with its history: every command goes through here, and is saved before anything is shown.
class Session {
public:
  explicit Session(Outbox& outbox) : outbox_(outbox) {}

  const Table& table() const { return recorder_.table(); }
  const View& view() const { return recorder_.view(); }
  std::string digest() const { return recorder_.digest().text(); }
  std::string record() const { return lines_.text() + recorder_.tail() + recorder_.end_line(); }

  // Forgets the game so far. The table then needs a shoe, and is not saved until keep().
  void start(const Settings& settings);

  // Someone has played, so the game is worth saving from now on.
  void keep();
  bool is_kept() const { return is_kept_; }

  // Both change nothing if the text has a fault. A saved game is a record without its last line.
  std::optional<Error> load_record(std::string_view text);
  std::optional<Error> resume_saved(std::string_view text);

  Response apply(const Command& command);

  // Counts the calls of apply(), over all games.
  std::uint64_t commands() const { return commands_; }

  // The visit that has just ended. It outlasts a reload, so a comment in the record says when it is
  // dismissed.
  const std::optional<Visit>& ended_visit() const { return visits_.ended(); }
  void dismiss_visit();
  const std::vector<PastBet>& bets() const { return visits_.bets(); }
  std::span<const PastBet> shoe_bets() const { return visits_.shoe_bets(); }
  Money visit_net() const { return visits_.net(); }

  // One for each of the shoe's results, with the home seat's bets.
  const std::vector<PastRound>& shoe_rounds() const { return shoe_rounds_; }

private:
  void append(std::string lines);

  Outbox& outbox_;
  Recorder recorder_;
  Transcript lines_;
  bool is_kept_ = false;
  std::uint64_t commands_ = 0;
  VisitLog visits_;
  std::vector<PastRound> shoe_rounds_;
};

}  // namespace baccarat
