#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/rows/json/tape.hpp"
#include "import/rows/row_source.hpp"

namespace baccarat::history {

// Whether `path` ends with `wanted`, step for step. "$.rounds[*].winner" is the same as "rounds.winner", and
// "bets[0]" as "bets.0".
bool is_path_to(std::string_view path, std::string_view wanted);

// Makes a row of a JSON value. Each path in it is a column, such as "player.cards" or "bets[0].stake", and a
// list of values or of cards is one cell.
class Flattener {
public:
  // `wanted` are the paths that the user named: one such as "points.0" takes a list apart.
  Flattener(RowSink& sink, std::vector<std::string> wanted);

  void begin(const Tape& tape, std::int64_t line);
  void add_member(Tape::Node node, std::string_view key);
  void add_cell(Tape::Node node);
  void add_key(std::string_view key);
  void give_row();
  void end_list() { row_.starts_list = true; }
  bool wants_more() const { return sink_.wants_more(); }

private:
  struct Path {
    std::string step;
    std::string name;
    std::vector<Path*> children;
    std::size_t next_child = 0;  // keys come in the same order in every row
    std::optional<std::size_t> column;
    bool is_of_bets = false;
    bool is_taken_apart = false;
  };

  Path* child(Path& parent, std::string_view step);
  void add(Path* path, Tape::Node node);
  void add_list(Path& path, Tape::Node list);
  void add_members(Path& path, Tape::Node object, std::optional<Tape::Node> left_out = {});
  std::optional<std::string_view> joined(Tape::Node list);
  void put(Path& path, std::string_view cell);

  RowSink& sink_;
  std::vector<std::string> wanted_;
  std::deque<Path> paths_;
  std::size_t columns_ = 0;
  const Tape* tape_ = nullptr;
  std::string joined_;
  Row row_;
};

}  // namespace baccarat::history
