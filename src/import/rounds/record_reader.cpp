#include "import/rounds/record_reader.hpp"

#include <utility>

#include "import/limits.hpp"
#include "import/order/numbering.hpp"
#include "import/order/sorting.hpp"
#include "import/rounds/as_written.hpp"
#include "tournament/referee.hpp"

namespace baccarat::history {
namespace {

class RecordReader final : public ReplayListener {
public:
  RecordReader(Reading& reading, FileListener& listener)
      : numbering_(reading, listener), listener_(listener) {}

  void read(TextSource& source, const ReadOptions& options, Reading& reading) {
    for (auto piece = source.next(); !piece.empty() && !replayer_.unreadable(); piece = source.next()) {
      if (options.on_record_text) options.on_record_text(piece);
      replayer_.feed(piece, *this);
    }
    if (!source.failure()) replayer_.finish(*this);
    reading.failure = replayer_.unreadable() ? replayer_.unreadable() : source.failure();
    reading.digest = replayer_.digest();
    reading.ledger.is_in_playing_order = !sorting_.is_by_play();
    if (const auto& tournament = referee_.tournament()) reading.heat = tournament->heat();
  }

private:
  void on_round(const PlayedRound& played, const Table& table) override {
    const View& view = table.view();
    const AtTable at_table{played, view.settings.rules, view.shoe.cards_left,
                           view.seat(home_seat).settlements};
    give({.noted = {played.round}, .at_table = at_table});
  }

  void on_problem(const Problem& problem) override { listener_.on_problem(problem); }
  bool takes_noted_rounds() const override { return true; }
  void on_noted_shoe() override { has_mark_ = true; }

  void on_comment(std::string_view text) override {
    notes_.take(text);
    if (auto objection = referee_.take_comment(text))
      listener_.on_problem(
          {replayer_.table().view().rounds + 1, replayer_.lines_read() + 1, objection->message});
  }

  void on_command(const Command& command, const Response& response, const Table& table) override {
    if (command.verb == Verb::table) pays_by_ = table.view().settings.rules;
    if (response.refusal) return;
    const bool has_ended_round =
        command.verb == Verb::finish || (command.verb == Verb::next && !table.view().dealing);
    if (auto objection = referee_.take_command(command, table))
      listener_.on_problem(
          {table.view().rounds + (has_ended_round ? 0 : 1), replayer_.lines_read(), objection->message});
  }

  void on_noted_round(const NotedRound& noted) override {
    LoggedRound round{.noted = noted, .pays_by = pays_by_};
    std::exchange(notes_, {}).add_to(round);
    if (++noted_rounds_ <= rounds_to_show_order) sorting_.watch(round, {});
    give(std::move(round));
  }

  void give(LoggedRound round) {
    round.line = replayer_.lines_read();
    numbering_.take(round, {.follows_mark = std::exchange(has_mark_, false)});
  }

  Replayer replayer_;
  tournament::Referee referee_;
  Numbering numbering_;
  FileListener& listener_;
  RecordNotes notes_;
  std::optional<Rules> pays_by_;
  Sorting sorting_;
  std::size_t noted_rounds_ = 0;
  bool has_mark_ = false;
};

}  // namespace

void read_record(TextSource& text, const ReadOptions& options, FileListener& listener, Reading& reading) {
  reading.format = Format::record;
  RecordReader(reading, listener).read(text, options, reading);
}

}  // namespace baccarat::history
