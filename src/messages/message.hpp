#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "messages/topics.hpp"

// All that passes between the application and the page or desktop that hosts it. topics.json declares each
// topic and each closed set of names, and the build makes enumerations of them.
namespace baccarat {

template <class T>
concept Declared = !spellings<T>.empty();

template <Declared T>
constexpr std::string_view name(T value) {
  return spellings<T>[static_cast<std::size_t>(value)];
}

template <Declared T>
constexpr std::optional<T> declared_as(std::string_view spelling) {
  for (std::size_t i = 0; i < spellings<T>.size(); ++i) {
    if (spellings<T>[i] == spelling) return static_cast<T>(i);
  }
  return std::nullopt;
}

template <class Topic>
struct Message {
  Message(Topic about, std::string free_name = {}, std::string text = {})
      : topic(about), name(std::move(free_name)), body(std::move(text)) {}
  Message(Topic about, Declared auto declared_name, std::string text = {})
      : Message(about, std::string(baccarat::name(declared_name)), std::move(text)) {}

  bool is(Declared auto declared_name) const { return name == baccarat::name(declared_name); }

  Topic topic;
  std::string name;
  std::string body;
};

template <class Topic>
class Mailbox {
public:
  void post(Message<Topic> message) { messages_.push_back(std::move(message)); }
  void post(Topic topic, std::string name = {}, std::string body = {}) {
    post({topic, std::move(name), std::move(body)});
  }
  void post(Topic topic, Declared auto name, std::string body = {}) { post({topic, name, std::move(body)}); }

  std::vector<Message<Topic>> take() { return std::exchange(messages_, {}); }

private:
  std::vector<Message<Topic>> messages_;
};

// As the application sees them.
using Incoming = Message<ToApp>;
using Outgoing = Message<ToHost>;
using Inbox = Mailbox<ToApp>;
using Outbox = Mailbox<ToHost>;

// Whose progress, output or failure it is, if it is any of those.
inline std::optional<JobKind> job_reported_by(const Incoming& message) {
  const ToApp topic = message.topic;
  const bool is_report =
      topic == ToApp::job_progress || topic == ToApp::job_done || topic == ToApp::job_failed;
  return is_report ? declared_as<JobKind>(message.name) : std::nullopt;
}

}  // namespace baccarat
