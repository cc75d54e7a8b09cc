#pragma once

#include <string>

#include "messages/message.hpp"

inline std::string take_as_text(baccarat::Inbox& inbox) {
  std::string text;
  for (const auto& [topic, name, body] : inbox.take())
    text += std::string(baccarat::name(topic)) + ":" + name + ":" + body + ";";
  return text;
}
