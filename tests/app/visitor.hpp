#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/game.hpp"
#include "support/scripted.hpp"

namespace baccarat::test {

using Attributes = std::map<std::string, std::string>;

// A game with a platform that keeps what it is told, as a browser would.
class Visitor {
public:
  explicit Visitor(const Attributes& options = {}, const std::string& saved_game = {},
                   const std::string& preferences = {})
      : lines_(saved_game) {
    // A store keeps the last `next` apart, as its tail.
    const std::size_t last = lines_.rfind("\nnext");
    if (last != std::string::npos && lines_.find('\n', last + 1) + 1 == lines_.size()) {
      tail_ = lines_.substr(last + 1);
      lines_.resize(last + 1);
    }
    game.receive({"stored", "game", saved_game});
    game.receive({"stored", "preferences", preferences});
    start(options);
  }

  void start(const Attributes& options) {
    for (const auto& [name, value] : options) game.receive({"option", name, value});
    game.receive({"start"});
  }

  // The reply's name and body.
  Message request(const std::string& name, const std::string& body = {}) {
    game.receive({"request", name, body});
    return heard("reply").back();
  }

  void send(std::string_view commands) {
    for (const std::string_view command : split(commands, ';')) {
      const Message reply = request("send", std::string(command));
      REQUIRE_MESSAGE(reply.name == "ok", reply.body);
    }
  }

  // Lets the dealer make one move. False if the table waits for the person.
  bool wait() {
    const auto seconds = game.play().next_move_in();
    if (seconds) game.play().advance(*seconds + 0.001F);
    return seconds.has_value();
  }

  void wait_until_idle() {
    while (wait()) {
    }
  }

  std::vector<Message> heard(std::string_view topic) {
    collect();
    std::vector<Message> matching = heard_;
    std::erase_if(matching, [topic](const Message& message) { return message.topic != topic; });
    return matching;
  }

  std::string saved() {
    collect();
    return lines_ + tail_;
  }

  const View& view() const { return game.play().view(); }
  const std::string& call() const { return game.play().call(); }

  Game game{1};

private:
  void collect() {
    for (const Message& message : game.take_messages()) {
      if (message.topic == "save-reset") lines_.clear();
      if (!message.topic.starts_with("save") || message.topic == "save-damaged") {
        heard_.push_back(message);
        continue;
      }
      lines_ += message.body;
      tail_ = message.name;
    }
  }

  std::string lines_;
  std::string tail_;
  std::vector<Message> heard_;
};

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace baccarat::test
