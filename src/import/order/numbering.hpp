#pragma once

#include <cstdint>
#include <string>

#include "import/order/round_sink.hpp"
#include "import/reader.hpp"

namespace baccarat::history {

// The last stage: it numbers rounds and shoes, enters each round in the digest and the ledger, and hands it
// to the listener.
class Numbering final : public RoundSink {
public:
  Numbering(Reading& reading, FileListener& listener) : reading_(reading), listener_(listener) {}
  void take(LoggedRound& round, const Clues& clues) override;

private:
  bool begins_shoe(const LoggedRound& round, const Clues& clues);

  Reading& reading_;
  FileListener& listener_;
  std::int64_t shoe_ = 0;
  Clues latest_;
  std::string table_;
};

}  // namespace baccarat::history
