// What the Scorekeeper takes from its host, and gives a host page.

#include "app/score/scorekeeper.hpp"
#include "roads/roads.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {

bool Scorekeeper::receive(const Incoming& message) {
  if (message.topic == ToApp::stored && message.is(Store::scorecards)) {
    take_stored(message.body);
  } else if (message.topic == ToApp::paste && game_.front() == Mode::score) {
    paste(message.body);
  } else {
    return false;
  }
  return true;
}

void Scorekeeper::return_to(std::string_view item) {
  if (item.empty() && correction_) cancel_correction();
}

std::optional<Error> Scorekeeper::send(std::string_view text) {
  text = trim(text);
  const std::string verb = lower_case(text.substr(0, text.find(' ')));
  const std::string_view rest = trim(text.substr(verb.size()));
  if (const auto winner = index_of(text, winner_names)) return enter(static_cast<Winner>(*winner));
  if (const auto card = parse_card(rest); card && verb == "card") return enter(card->rank);
  if (verb == "results") return paste(rest);
  if (verb == "name") {
    rename(rest);
  } else if (equals_ignoring_case(text, "undo") && can_undo()) {
    undo();
  } else if (equals_ignoring_case(text, "new shoe")) {
    new_shoe();
  } else {
    return Error{verb == "undo" ? tr("refusal.nothing-to-undo") : tr("score.commands", cited(text))};
  }
  return std::nullopt;
}

void Scorekeeper::write_state(JsonWriter& json) const {
  json.field("name", card_.name)
      .field("rounds", card_.rounds.size())
      .field("results", to_text(card_.results()));
  json.field("dealing", to_text(dealing())).field("cards_entered", cards_entered_);
}

}  // namespace baccarat
