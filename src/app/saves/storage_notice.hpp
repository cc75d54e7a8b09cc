#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "messages/message.hpp"

namespace baccarat {

// The one line about saving that stands above the screen. A failure outranks any news, and ends when the host
// says that writes succeed again.
class StorageNotice {
public:
  void note(Storage state);

  // `key` is a literal from the catalogue.
  void tell(std::string_view key) { news_ = key; }
  void forget_news() { news_ = {}; }
  void dismiss();

  // Whether or not it has been dismissed.
  std::optional<Storage> failure() const { return failure_; }

  // Nothing, if there is nothing to say. A learner has no game to lose, and is told of their progress
  // instead.
  std::string text(bool for_learner) const;

private:
  std::optional<Storage> failure_;
  bool shows_failure_ = false;
  std::string_view news_;
};

}  // namespace baccarat
