#pragma once

#include <string>
#include <utility>
#include <vector>

namespace baccarat {

// All that passes between the game and the page or desktop around it. docs/messages.md lists the topics.
struct Message {
  std::string topic;
  std::string name;
  std::string body;
};

class Outbox {
public:
  void post(std::string topic, std::string name = {}, std::string body = {});
  std::vector<Message> take() { return std::exchange(messages_, {}); }

private:
  std::vector<Message> messages_;
};

}  // namespace baccarat
