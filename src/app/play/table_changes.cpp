#include "app/play/table_changes.hpp"

#include <utility>

#include "app/play/houses.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

void ask(Game& game, Confirmation question) {
  if (const Money owed = game.play().view().seat(home_seat).owed)
    append_part(question.effect, tr("ask.commission", display(owed)));
  game.confirmer().ask(std::move(question));
}

void ask_if_shoe_has_begun(Game& game, Confirmation question) {
  const ShoeView& shoe = game.play().view().shoe;
  if (shoe.results.empty() || shoe.finished) {
    question.act();
  } else {
    ask(game, std::move(question));
  }
}

std::function<void()> at_the_table(Game& game, Verb verb) {
  return [&game, verb] {
    game.go_to(Tab::play);
    game.play().act({.verb = verb});
  };
}

}  // namespace

void return_to_table(Game& game) {
  game.go_to(Tab::play);
  if (game.front() != Mode::play) game.leave_mode();
}

void offer_new_shoe(Game& game) {
  ask_if_shoe_has_begun(game, {"shuffle", tr("shuffle.title"), tr("shuffle.effect"), tr("ask.keep-shoe"),
                               tr("shuffle.go"), at_the_table(game, Verb::shuffle)});
}

void offer_to_leave(Game& game) {
  ask(game, {"leave", tr("leave.title"), tr("leave.effect"), tr("ask.stay"), tr("leave.go"),
             at_the_table(game, Verb::leave)});
}

void offer_settings(Game& game, const Settings& settings) {
  const auto change = [&game, settings] { game.play().change_settings(settings); };
  const Settings& now = game.play().view().settings;
  if (settings.kind != now.kind) {
    ask_if_shoe_has_begun(
        game, {"move", tr("move.title"), tr("move.effect"), tr("ask.stay"), tr("move.go"), change});
  } else if (settings.rules.decks != now.rules.decks) {
    ask_if_shoe_has_begun(
        game, {"decks", tr("decks.title"), tr("decks.effect"), tr("ask.keep-shoe"), tr("decks.go"), change});
  } else {
    change();
  }
}

void offer_table(Game& game, TableKind kind) {
  const Settings& now = game.play().view().settings;
  Settings settings = now;
  if (house_of(now))
    settings = game.options().game.applied_to({.minimum = now.minimum, .maximum = now.maximum});
  settings.kind = kind;
  if (settings != now) offer_settings(game, settings);
}

}  // namespace baccarat
