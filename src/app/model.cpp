#include "app/model.hpp"

#include "json/round_json.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

std::optional<Error> check_table_is_shown(const Game& game, HostRequest request) {
  if (game.tab() == Tab::play || !game.options().embedded) return std::nullopt;
  return Error{tr("request.wrong-mode", name(request), name(game.mode()))};
}

}  // namespace

std::optional<Error> Model::send(std::string_view command) {
  if (auto refusal = check_table_is_shown(game_, HostRequest::send)) return refusal;
  const auto parsed = parse_command(command, game_.play().view().settings.rules);
  if (!parsed) return parsed.error();
  if (const auto refusal = game_.play().act(*parsed)) return Error{describe(*refusal)};
  return std::nullopt;
}

std::optional<Error> Model::load(std::string_view text) {
  if (auto refusal = check_table_is_shown(game_, HostRequest::load)) return refusal;
  return game_.play().load(text);
}

Outgoing Model::record_reply() const {
  if (const auto refusal = check_table_is_shown(game_, HostRequest::record))
    return {ToHost::reply, Reply::error, refusal->message};
  return {ToHost::reply, Reply::ok, game_.play().session().record()};
}

void Model::write_state(JsonWriter& json) const {
  const Play& play = game_.play();
  write_view_fields(json, play.view());
  json.field("call", play.call()).field("digest", play.session().digest());
}

}  // namespace baccarat
