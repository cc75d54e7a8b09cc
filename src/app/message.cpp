#include "app/message.hpp"

namespace baccarat {

void Outbox::post(std::string topic, std::string name, std::string body) {
  messages_.push_back({std::move(topic), std::move(name), std::move(body)});
}

}  // namespace baccarat
