#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/model.hpp"
#include "app/score/scorecard.hpp"
#include "odds/odds.hpp"

namespace baccarat {

// The Score tab without its screen: the open scorecard, and the rest of the person's. Each change is stored
// at once, and a change that is refused leaves everything as it was.
class Scorekeeper : public Model {
public:
  // An earlier round that the next entry replaces, or goes before.
  struct Correction {
    std::size_t round = 0;
    bool inserts = false;
    std::vector<Card> dealing;  // kept apart from the next round's
  };

  using Model::Model;

  // Opens the latest, or begins one as the options ask.
  void start();
  bool receive(const Incoming& message);
  void follow_language();
  std::string open_item() const { return correction_ ? unnamed_item : ""; }
  void return_to(std::string_view item);
  std::optional<Error> send(std::string_view text);
  Outgoing record_reply() const { return {ToHost::reply, Reply::ok, record_of(card_)}; }
  void write_state(JsonWriter& json) const;

  const Scorecard& card() const { return card_; }
  const std::vector<Scorecard>& saved() const { return saved_; }
  const std::string& title() const { return title_; }

  // For the next winner that is entered.
  BySide<bool> pairs;
  bool natural = false;
  bool takes_cards = false;

  std::optional<Error> enter(Winner winner);
  std::optional<Error> enter(Rank rank);

  // "BPPBT", after the rounds that are there.
  std::optional<Error> paste(std::string_view letters);

  // Of the round that is being entered, if it takes cards.
  const std::vector<Card>& dealing() const { return correction_ ? correction_->dealing : card_.dealing; }
  Round cards_so_far() const;

  void correct(std::size_t round, bool inserts = false);
  const std::optional<Correction>& correction() const { return correction_; }
  void cancel_correction();
  void remove_round();

  // On a blank card, Undo takes back New shoe.
  bool can_undo() const;

  // What was done before a reload is not known, so Undo can only take off the last round.
  bool undo_removes_round() const {
    return earlier_.empty() && card_.dealing.empty() && !card_.rounds.empty();
  }
  void undo();

  void rename(std::string_view name);
  std::optional<Error> set_rules(const Rules& rules);

  // The one that was open stays in My games.
  void new_shoe();
  void open(const std::string& id);
  void remove(const Scorecard& card);
  void download(const Scorecard& card);
  void share();

  // What to enter next, and what the last entry did.
  std::string prompt() const;
  const std::string& news() const { return news_; }

  // Of the next round, without every card that has been entered.
  const Parsed<Odds>& odds() const { return odds_; }
  int cards_entered() const { return cards_entered_; }

  // Why nothing is being stored, if the fault is in what was there.
  std::string notice() const;

private:
  // How the pad was set for the next round when a correction began.
  struct Pad {
    BySide<bool> pairs;
    bool natural = false;
    bool takes_cards = false;
  };

  void end_correction();
  std::optional<Error> go_on_correcting(Correction& correction, std::vector<Card> cards);
  void take_stored(std::string_view text);
  void follow_saved();
  std::optional<Error> change(Scorecard next, std::string news);
  std::optional<Error> add(const NotedRound& round);
  std::optional<Error> refuse(Error error);
  void show(Scorecard card);
  void store();

  std::vector<Scorecard> saved_;
  bool is_writable_ = true;
  Scorecard card_;
  std::vector<Scorecard> earlier_;
  std::string left_id_;  // of the card that New shoe put away
  std::optional<Correction> correction_;
  Pad pad_before_;
  std::string title_;
  std::string news_;
  Parsed<Odds> odds_ = Error{};
  int cards_entered_ = 0;
};

}  // namespace baccarat
