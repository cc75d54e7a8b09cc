#pragma once

#include <string>

#include "app/message.hpp"

inline std::string take_as_text(baccarat::Outbox& outbox) {
  std::string text;
  for (const auto& [topic, name, body] : outbox.take()) text += topic + ":" + name + ":" + body + ";";
  return text;
}
