#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "import/layout/roles.hpp"

namespace baccarat::history {

// A value in JSON and its path from the round that holds it, such as "player.cards". An array's values have
// none.
struct Member {
  std::string path;
  std::string value;
};

// A side and how the bet on it went, with no winner: {"bet":"banker","result":"lost"}.
bool is_bet_and_fate(const std::vector<Member>& members);

class JsonRowSink {
public:
  virtual ~JsonRowSink() = default;
  virtual void row(std::vector<Member> members, std::int64_t line) = 0;
  virtual void end_of_list() = 0;
  virtual void passed_over(std::int64_t line) = 0;
};

// Takes the parts of JSON as the parser meets them.
class JsonWalker {
public:
  virtual ~JsonWalker() = default;
  virtual void open(bool is_array, std::int64_t line) = 0;
  virtual void key(std::string_view name) = 0;
  virtual void value(std::string_view text, std::int64_t line) = 0;
  virtual void close() = 0;
  virtual std::size_t depth() const = 0;

  // Forgets a value that was left unfinished.
  virtual void abandon() = 0;
};

// Finds the rounds in JSON of any shape while it streams by, and flattens each to a row. It holds only the
// containers that are open.
class JsonRows final : public JsonWalker {
public:
  // Most files list bets beside their rounds. In a betting log, each bet stands for its round.
  JsonRows(JsonRowSink& sink, bool is_bet_log) : sink_(sink), is_bet_log_(is_bet_log) {}

  void open(bool is_array, std::int64_t line) override;
  void key(std::string_view name) override;
  void value(std::string_view text, std::int64_t line) override;
  void close() override;
  std::size_t depth() const override { return open_.size(); }
  void abandon() override { open_.clear(); }

private:
  struct Container {
    bool is_array = false;
    bool is_aside = false;    // about the rounds or inside one, and so not a place to find them
    bool lists_bets = false;  // a side in it was backed, and is no winner
    bool has_rows = false;
    std::int64_t line = 0;
    std::string key;  // of the member being read
    std::vector<Member> members;
    std::vector<std::int64_t> lines;   // of an array's members
    std::vector<std::int64_t> others;  // the lines of objects in an array that are no rounds
    std::size_t bytes = 0;
  };

  const Hint& hint(const std::string& path);
  bool is_round(const std::vector<Member>& members);
  void add(Member member, std::int64_t line);
  void close_array(Container array);
  void close_object(Container object);
  void give_row(std::vector<Member> members, std::int64_t line);
  void give_each(Container& array);

  JsonRowSink& sink_;
  bool is_bet_log_;
  std::vector<Container> open_;
  std::unordered_map<std::string, Hint> hints_;  // the same few keys come in every round
  bool has_object_rows_ = false;
  bool rows_are_unnamed_ = false;  // they have hands, under keys that name no side
};

}  // namespace baccarat::history
