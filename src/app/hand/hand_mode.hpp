#pragma once

#include "app/steps/activity_model.hpp"

namespace baccarat {

// A worked hand without its screen: the options' cards, one step at a time. It stores nothing.
class HandMode : public ActivityModel {
public:
  using ActivityModel::ActivityModel;

  // Opens the hand, or makes the game fail.
  void start();
  void follow_language();
  std::string open_item() const { return activity_ ? unnamed_item : ""; }
  void return_to(std::string_view item);
  std::optional<Error> send(std::string_view command);

  void make(Move move);

  // For the Learn tab's menu.
  void leave();
};

}  // namespace baccarat
