#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "messages/message.hpp"

namespace baccarat {

// How a browser's download of the rest of the program is going. Only a Gate can ask whether it has arrived.
class SecondDownload {
public:
  explicit SecondDownload(Outbox& outbox) : outbox_(outbox) {}

  void note(Rest state, std::string_view cause) {
    state_ = state;
    is_asked_for_ = false;
    failure_ = state == Rest::failed ? cause : "";
  }

  // Someone is waiting for it. After a failure, this tries again.
  void ask() {
    failure_.clear();
    if (!std::exchange(is_asked_for_, true)) outbox_.post(ToHost::need_rest, "");
  }

  const std::string& failure() const { return failure_; }

private:
  template <class T>
  friend class Gate;

  Outbox& outbox_;
  Rest state_ = Rest::arrived;  // every other host has the whole program from the start
  bool is_asked_for_ = false;
  std::string failure_;
};

}  // namespace baccarat
