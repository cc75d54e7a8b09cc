#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "messages/message.hpp"
#include "text/parsed.hpp"

namespace baccarat {

class App;
struct ViewedFile;

// Answers a host page's send(), load(), state() and record(), in every mode, with one reply each.
class Requests {
public:
  explicit Requests(App& app) : app_(app) {}

  void answer(HostRequest request, std::string_view argument);

  // Answers the request that was waiting for a replay's file, once that has been read.
  void resume();

private:
  struct Waiting {
    HostRequest request;
    std::string argument;
  };

  std::optional<Error> send(std::string_view command);
  std::optional<Error> load(std::string_view text);
  std::optional<Error> check_table_is_shown(HostRequest request) const;
  void reply_with(const ViewedFile& file);
  void reply(const std::optional<Error>& refusal);

  App& app_;
  std::optional<Waiting> waiting_;
};

}  // namespace baccarat
