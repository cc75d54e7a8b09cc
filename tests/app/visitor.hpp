#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "assets/assets.hpp"
#include "jobs/jobs.hpp"
#include "support/models.hpp"
#include "support/scripted.hpp"

namespace baccarat::test {

using Attributes = std::map<std::string, std::string>;

// The application with a host that keeps what it is told, as a browser would.
class Visitor {
public:
  explicit Visitor(const Attributes& options = {}, const std::string& saved_game = {},
                   const std::string& preferences = {})
      : lines_(saved_game) {
    // A store keeps the last `next` apart, as its tail.
    const std::size_t last = lines_.rfind("\nnext");
    if (last != std::string::npos && lines_.find('\n', last + 1) + 1 == lines_.size()) {
      tail_ = lines_.substr(last + 1);
      lines_.resize(last + 1);
    }
    if (!saved_game.empty()) {
      app.receive({ToApp::saved_list, Storage::ok, R"([{"id":"only","kind":"game","fits":true}])"});
      app.receive({ToApp::saved_text, "only", saved_game});
    }
    app.receive({ToApp::stored, Store::preferences, preferences});
    start(options);
  }

  void start(const Attributes& options) {
    for (const auto& [name, value] : options) app.receive({ToApp::option, name, value});
    app.receive({ToApp::start});
  }

  // The reply's name and body.
  Outgoing request(HostRequest name, const std::string& body = {}) {
    app.receive({ToApp::request, name, body});
    return heard(ToHost::reply).back();
  }

  void send(std::string_view commands) {
    for (const std::string_view command : split(commands, ';')) {
      const Outgoing reply = request(HostRequest::send, std::string(command));
      REQUIRE_MESSAGE(reply.name == "ok", reply.body);
    }
  }

  // Lets the dealer make one move. False if the table waits for the person.
  bool wait() {
    const auto seconds = app.next_move_in();
    if (seconds) app.advance(now_ += *seconds, static_cast<float>(*seconds) + 0.001F);
    return seconds.has_value();
  }

  void wait_until_idle() {
    while (wait()) {
    }
  }

  std::vector<Outgoing> heard(ToHost topic) {
    collect();
    std::vector<Outgoing> matching = heard_;
    std::erase_if(matching, [topic](const Outgoing& message) { return message.topic != topic; });
    return matching;
  }

  // Fetches the assets and runs the jobs that have been asked for.
  void serve() {
    for (collect(); served_ < heard_.size(); collect()) {
      const Outgoing message = heard_[served_++];
      if (message.topic == ToHost::fetch)
        app.receive({ToApp::asset, message.name, std::string(embedded::asset(message.name).value_or(""))});
      if (message.topic != ToHost::job) continue;
      const auto progress = [&](std::string_view report) {
        app.receive({ToApp::job_progress, message.name, std::string(report)});
        return true;
      };
      const auto files = [this](std::string_view key, std::uint64_t offset) {
        const std::string_view file = held_files.at(std::string(key));
        return FilePiece{file.substr(offset, 100'000), file.size()};
      };
      const JobResult result = run_job(*declared_as<JobKind>(message.name), message.body, progress, files);
      app.receive({result.ok ? ToApp::job_done : ToApp::job_failed, message.name, result.body});
    }
  }

  std::string saved() {
    collect();
    return lines_ + tail_;
  }

  const View& view() const { return game.play().view(); }
  std::string call() const { return game.play().call(); }

  std::map<std::string, std::string> held_files;
  App app{1};
  Game& game = app.game;

private:
  void collect() {
    for (const Outgoing& message : app.take_messages()) {
      if (message.topic == ToHost::save_reset) lines_.clear();
      if (message.topic != ToHost::save && message.topic != ToHost::save_reset) {
        heard_.push_back(message);
        continue;
      }
      lines_ += message.body;
      tail_ = message.name;
    }
  }

  std::string lines_;
  std::string tail_;
  double now_ = 0;
  std::size_t served_ = 0;
  std::vector<Outgoing> heard_;
};

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace baccarat::test
