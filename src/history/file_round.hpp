#pragma once

#include <cstdint>

#include "record/noted_round.hpp"
#include "record/replayer.hpp"

namespace baccarat::history {

// One round of a record or of a hand history.
struct FileRound {
  std::int64_t number = 1;  // rounds and shoes count from 1 through the file
  std::int64_t shoe = 1;
  std::int64_t line = 1;
  NotedRound noted;

  // Only for a round that was played at our table.
  const PlayedRound* played = nullptr;
  const View* view = nullptr;
};

// A round's problems come after it.
class FileListener {
public:
  virtual ~FileListener() = default;
  virtual void on_round(const FileRound& round) = 0;
  virtual void on_problem(const Problem& problem) = 0;
};

}  // namespace baccarat::history
