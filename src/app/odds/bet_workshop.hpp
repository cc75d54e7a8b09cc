#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/game.hpp"
#include "app/odds/bet_draft.hpp"

namespace baccarat {

// Where a person writes bets of their own. They are kept through a reload.
class BetWorkshop {
public:
  explicit BetWorkshop(Game& game) : game_(game) {}

  void restore(std::string_view note);

  bool is_open() const { return is_open_; }
  void close();

  // With nothing written yet, it starts from the table's own bets, or else from an example.
  void open();

  // Goes to an own bet, or adds a copy of one of ours.
  void open_on(Bet bet, const Rules& rules);

  // Adds a file's bets, in place of any of the same name. False for what is no file of bets.
  bool open_file(std::string_view text);

  const std::vector<BetDraft>& drafts() const { return drafts_; }
  std::size_t chosen() const { return chosen_; }
  void choose(std::size_t index);
  void change(const BetDraft& draft);

  bool can_add() const { return drafts_.size() < max_own_bets; }
  void add_example();

  // Asks first.
  void remove();

  // The chosen one, from a full shoe. Quick when nothing has changed.
  const PricedDraft& priced(int decks);

  // Each takes all of them, or says why it cannot.
  void take_to_table();
  void download();
  const std::string& trouble() const { return trouble_; }

private:
  void add(BetDraft draft);
  void add_all(const Rules& rules);
  void changed();
  void refuse(std::string why);
  std::optional<OwnBets> finished();

  Game& game_;
  bool is_open_ = false;
  std::vector<BetDraft> drafts_;
  std::size_t chosen_ = 0;
  std::optional<PricedDraft> priced_;
  std::string priced_for_;  // the decks and the language
  std::string trouble_;
};

}  // namespace baccarat
