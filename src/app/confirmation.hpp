#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace baccarat {

// A question to the person before something that cannot be undone.
struct Confirmation {
  std::string id;  // of its dialog, whose buttons are ID.stay and ID.go
  std::string title;
  std::string effect;
  std::string stay;
  std::string go;
  std::function<void()> act;
};

// Holds the one question that waits for an answer.
class Confirmer {
public:
  void ask(Confirmation question) { pending_ = std::move(question); }
  const std::optional<Confirmation>& pending() const { return pending_; }

  void answer(bool go) {
    const auto question = std::exchange(pending_, std::nullopt);
    if (question && go) question->act();
  }

private:
  std::optional<Confirmation> pending_;
};

}  // namespace baccarat
