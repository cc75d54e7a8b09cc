#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/game.hpp"
#include "json/json_writer.hpp"

namespace baccarat {

// All that App asks of a mode's model, with the usual answers. A model declares again those that it answers
// differently. None is virtual: App knows each model's type, and what a vtable names is in the first
// download.
class Model {
public:
  explicit Model(Game& game) : game_(game) {}
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  // The options are new. Every model is told, whichever mode they name.
  void start() {}

  // True if the message was for this model. The one in front is asked first.
  bool receive(const Incoming& /*message*/) { return false; }

  // The language has changed. Most words are made as they are drawn, and need nothing.
  void follow_language() {}

  // Time passes only for the model in front, so that nobody misses a round. See App::advance().
  void advance(double /*now*/, float /*elapsed*/) {}
  std::optional<double> next_move_in() const { return std::nullopt; }

  // For Back: `naturals` in the place `learn/naturals`, or nothing. Every model of the tab is told to return.
  std::string open_item() const { return ""; }
  void return_to(std::string_view /*item*/) {}

  // A host page's requests, whose usual subject is the table. One that is refused changes nothing.
  std::optional<Error> send(std::string_view command);
  std::optional<Error> load(std::string_view text);
  Outgoing record_reply() const;
  void write_state(JsonWriter& json) const;  // public fields, which docs/embedding.md lists

  // Requests wait while a model is loading. A load() that began it is then answered with any failure.
  bool is_loading() const { return false; }
  std::optional<Error> load_failure() const { return std::nullopt; }

protected:
  // An open item that no name would open again, such as an author's lesson.
  static constexpr const char* unnamed_item = "open";

  Game& game_;
};

}  // namespace baccarat
