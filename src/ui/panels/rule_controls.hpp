#pragma once

#include <string>

#include "rules/rule_set.hpp"
#include "ui/kit/ui.hpp"

// Controls for the terms of a table. Each returns the value as it leaves it.
namespace baccarat::ui {

RuleSet choose_rule_set(Ui& ui, Rect& flow, const std::string& id, const std::string& title, RuleSet set);

// `most` is max_decks, or infinite_decks for one step beyond it.
int step_decks(Ui& ui, Rect& flow, const std::string& id, const std::string& title, int decks,
               int most = max_decks);

int step_tie_pays(Ui& ui, Rect& flow, const std::string& id, int pays);

}  // namespace baccarat::ui
