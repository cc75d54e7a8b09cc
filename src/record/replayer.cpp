#include "record/replayer.hpp"

#include <algorithm>
#include <utility>

#include "record/claims.hpp"
#include "record/recorder.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string_view without_comment(std::string_view line) { return trim(line.substr(0, line.find('#'))); }

// No card after such a line can be known, so it is not a mistake to report and go on from.
bool names_newer_shuffle(std::string_view line) {
  const auto words = split_words(line);
  return equals_ignoring_case(words[0], "shuffle") && std::ranges::any_of(words, [](std::string_view word) {
           return word.starts_with("version=") &&
                  parse_unsigned(split(word, '=').back()) > std::uint64_t{shuffle_version};
         });
}

}  // namespace

bool looks_like_record(std::string_view start) {
  start = trim(without_byte_order_mark(start));
  while (start.starts_with('#'))
    start = trim(start.substr(std::min(start.find_first_of("\r\n"), start.size())));
  return equals_ignoring_case(start.substr(0, record_magic.size()), record_magic);
}

void Replayer::feed(std::string_view bytes, ReplayListener& listener) {
  while (!bytes.empty() && !unreadable_) {
    if (std::exchange(after_carriage_return_, false) && bytes.front() == '\n') {
      bytes.remove_prefix(1);
      continue;
    }
    const std::string_view window = bytes.substr(0, max_record_line + 1);
    const std::size_t length =
        std::ranges::find_if(window, [](char c) { return c == '\n' || c == '\r' || c == 0; }) -
        window.begin();
    if (length < window.size() && window[length] == 0) {
      unreadable_ = tr("record.binary", line_ + 1);
    } else if (partial_line_.size() + length > max_record_line) {
      unreadable_ = tr("record.long-line", line_ + 1, max_record_line);
    } else {
      partial_line_ += bytes.substr(0, length);
      if (length == bytes.size()) return;
      after_carriage_return_ = bytes[length] == '\r';
      bytes.remove_prefix(length + 1);
      read_line(partial_line_, listener);
      partial_line_.clear();
    }
  }
}

void Replayer::finish(ReplayListener& listener) {
  if (unreadable_) return;
  // A last line with no line end may be the front of a longer one, as "bet tie 2" is of "bet tie 25".
  const std::string last = std::exchange(partial_line_, {});
  const auto words = split_words(without_comment(last));
  const std::string text = lower_case(join(words, " "));
  const bool is_long_as_end = text.size() + 1 >= end_line_of(rounds(), digest_).size();
  const bool is_whole = !has_header_ || ended_ || text == "finish" || text == "end" ||
                        (text.starts_with("end ") && is_long_as_end);
  if (is_whole && !last.empty()) {
    read_line(last, listener);
  } else if (!last.empty()) {
    ++line_;
  }
  if (!has_header_ && !unreadable_) unreadable_ = tr("record.empty");
  if (ended_ || unreadable_) return;
  const View& view = table_.view();
  listener.on_problem({rounds() + (view.dealing || rounds() == 0 ? 1 : 0), line_,
                       tr(view.dealing ? "record.cut-off-in-round" : "record.cut-off", rounds()), true});
}

void Replayer::read_line(std::string_view line, ReplayListener& listener) {
  if (line.starts_with('#')) listener.on_comment(line.substr(1));
  line = without_comment(++line_ == 1 ? without_byte_order_mark(line) : line);
  const auto words = split_words(line);
  if (words.empty()) return;
  if (!has_header_) return read_header(words);
  if (ended_) {
    if (!std::exchange(reported_excess_, true)) report(tr("record.after-end"), listener);
    return;
  }
  if (is_result_line(words)) return read_claim(line, words, listener);
  close_claims(listener);
  if (equals_ignoring_case(words[0], "end")) return read_end(words, listener);
  if (equals_ignoring_case(words[0], "declined")) return read_slip(line.substr(words[0].size()), listener);
  if (equals_ignoring_case(words[0], "noted")) return read_noted(Words(words).subspan(1), listener);
  if (noted_rounds_ > 0) return report(tr("record.mixed"), listener);
  read_command(line, listener);
}

void Replayer::read_header(Words words) {
  const bool named = words.size() >= 2 && equals_ignoring_case(words[0], record_magic);
  const bool is_number = named && words[1].find_first_not_of("0123456789") == std::string_view::npos;
  const std::uint64_t version = is_number ? parse_unsigned(words[1]).value_or(record_version + 1) : 0;
  if (version > record_version) {
    unreadable_ = tr("record.newer", words[1], record_version);
  } else if (version == 0 || words.size() > 2) {
    unreadable_ = tr("record.no-header", line_, cited(join(words, " ")), record_magic, record_version);
  }
  has_header_ = true;
}

void Replayer::read_claim(std::string_view line, Words words, ReplayListener& listener) {
  if (table_.view().dealing) run({.verb = Verb::finish}, listener);
  claims_begun_ = true;
  const auto expected = std::ranges::find_if(unclaimed_, [&](const std::string& candidate) {
    return candidate == line || same_subject(words, split_words(candidate));
  });
  if (expected == unclaimed_.end()) return report(tr("record.stray-result", cited(line)), listener, line);
  if (*expected != line) {
    if (auto wrong = difference(words, split_words(*expected))) report(std::move(*wrong), listener, line);
  }
  unclaimed_.erase(expected);
}

void Replayer::close_claims(ReplayListener& listener) {
  if (std::exchange(claims_begun_, false)) {
    for (const std::string& missing : unclaimed_) report(tr("record.missing-result", missing), listener);
  }
  unclaimed_.clear();
}

void Replayer::read_command(std::string_view line, ReplayListener& listener) {
  const auto command = parse_command(line, table_.view().settings.rules);
  if (!command && names_newer_shuffle(line)) {
    unreadable_ = tr("record.at-line", line_, command.error().message);
    return;
  }
  if (!command) return report(command.error().message, listener);
  const auto refusal = table_.view().dealing ? table_.check(*command) : std::nullopt;
  // Finishing the round here keeps one lost result from spoiling every round after it.
  if (refusal &&
      (refusal->objection == Objection::round_in_progress || refusal->objection == Objection::no_more_bets)) {
    report(tr("record.unfinished", cited(line)), listener);
    run({.verb = Verb::finish}, listener);
    unclaimed_.clear();
  }
  run(*command, listener);
}

void Replayer::read_slip(std::string_view line, ReplayListener& listener) {
  const auto command = parse_command(line, table_.view().settings.rules);
  if (!command) return report(command.error().message, listener);
  const auto refusal = table_.check(*command);
  if (!refusal || !is_slip(refusal->objection))
    return report(tr("record.no-slip", cited(trim(line))), listener);
  listener.on_command(*command, {refusal, {}}, table_);
}

void Replayer::read_noted(Words words, ReplayListener& listener) {
  if (!listener.takes_noted_rounds()) return report(tr("record.noted-only"), listener);
  if (table_.view().shoe.number > 0) return report(tr("record.mixed"), listener);
  if (words.size() == 1 && equals_ignoring_case(words[0], "shoe")) return listener.on_noted_shoe();
  const auto noted = parse_noted_round(words);
  if (!noted) return report(noted.error().message, listener);
  digest_.add_line(digest_line(++noted_rounds_, *noted));
  listener.on_noted_round(*noted);
}

bool Replayer::matches_end(Words words) const {
  const std::string text = lower_case(join(words, " "));
  return text == "end" || text + "\n" == end_line_of(rounds(), digest_);
}

void Replayer::read_end(Words words, ReplayListener& listener) {
  ended_ = true;
  if (!matches_end(words)) report(tr("record.wrong-end", trim(end_line_of(rounds(), digest_))), listener);
}

void Replayer::run(const Command& command, ReplayListener& listener) {
  const auto rounds_before = table_.view().rounds;
  const Response response = table_.apply(command);
  if (response.refusal) {
    return report(tr("record.refused", cited(to_text(command)), describe(*response.refusal)), listener);
  }
  listener.on_command(command, response, table_);
  if (table_.view().rounds == rounds_before) return;
  const PlayedRound played = played_round(table_.view());
  unclaimed_ = result_lines(played);
  for (const std::string& line : unclaimed_) digest_.add_line(line);
  listener.on_round(played, table_);
}

void Replayer::report(std::string message, ReplayListener& listener, std::string_view result_line) const {
  const bool about_last_round = claims_begun_ || !unclaimed_.empty() || ended_;
  const std::int64_t round = rounds() + (about_last_round ? 0 : 1);
  listener.on_problem({std::max<std::int64_t>(round, 1), line_, std::move(message), false, Fault::record,
                       std::string(result_line)});
}

}  // namespace baccarat
