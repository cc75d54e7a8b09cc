#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/models.hpp"

namespace baccarat {

// Answers a host page's send(), load(), state() and record() from the mode's model, with one reply each.
class Requests {
public:
  explicit Requests(Game& game) : game_(game) {}

  void answer(Models& models, HostRequest request, std::string_view argument);

  // Answers the request that was waiting for the model to load, once it has.
  void resume(Models& models);

private:
  struct Waiting {
    HostRequest request;
    std::string argument;
  };

  void reply(Models& models, const std::optional<Error>& refusal);

  Game& game_;
  std::optional<Waiting> waiting_;
};

}  // namespace baccarat
