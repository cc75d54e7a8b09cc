#include "app/requests.hpp"

#include <utility>

#include "text/catalogue.hpp"

namespace baccarat {
namespace {

bool is_loading(Models& models, Mode mode) {
  bool loading = false;
  models.with(mode, [&](const auto& model) { loading = model.is_loading(); });
  return loading;
}

}  // namespace

void Requests::answer(Models& models, HostRequest request, std::string_view argument) {
  if (!game_.failure().empty()) return reply(models, Error{game_.failure()});
  if (!game_.started()) return reply(models, Error{tr("request.not-started")});
  const Mode mode = game_.mode();
  std::optional<Error> refusal;
  if (request == HostRequest::load) models.with(mode, [&](auto& model) { refusal = model.load(argument); });
  if (is_loading(models, mode)) {
    waiting_ = {request, request == HostRequest::load ? "" : std::string(argument)};
  } else if (request == HostRequest::record) {
    models.with(mode, [&](const auto& model) { game_.outbox().post(model.record_reply()); });
  } else {
    if (request == HostRequest::send) models.with(mode, [&](auto& model) { refusal = model.send(argument); });
    reply(models, refusal);
  }
}

void Requests::resume(Models& models) {
  if (!waiting_ || is_loading(models, game_.mode())) return;
  const Waiting waiting = *std::exchange(waiting_, std::nullopt);
  if (waiting.request != HostRequest::load) return answer(models, waiting.request, waiting.argument);
  std::optional<Error> failure;
  models.with(game_.mode(), [&](const auto& model) { failure = model.load_failure(); });
  reply(models, failure);
}

void Requests::reply(Models& models, const std::optional<Error>& refusal) {
  if (refusal) return game_.outbox().post(ToHost::reply, Reply::error, refusal->message);
  JsonWriter json;
  json.begin_object().field("mode", name(game_.mode()));
  models.with(game_.mode(), [&](const auto& model) { model.write_state(json); });
  game_.outbox().post(ToHost::reply, Reply::ok, json.end_object().take());
}

}  // namespace baccarat
