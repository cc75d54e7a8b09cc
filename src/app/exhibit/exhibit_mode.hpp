#pragma once

#include "app/model.hpp"
#include "roads/roads.hpp"
#include "text/catalogue.hpp"

namespace baccarat {

// The roads or the drawing chart, alone. All that they show is in the options.
class ExhibitMode : public Model {
public:
  using Model::Model;

  const std::vector<Result>& results() const { return game_.options().game.results; }

  std::optional<Error> send(std::string_view /*command*/) { return Error{tr("learn.nothing-open")}; }

  void write_state(JsonWriter& json) const {
    if (game_.mode() == Mode::roads) json.field("results", to_text(results()));
  }
};

}  // namespace baccarat
