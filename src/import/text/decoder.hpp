#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace baccarat::history {

// Turns bytes into UTF-8, piece by piece: iconv, or in a browser TextDecoder, through
// src/platform/web/worker_plumbing.cpp.
class Decoder {
public:
  // Null if there is no encoding of that name.
  static std::unique_ptr<Decoder> open(const std::string& encoding);
  virtual ~Decoder() = default;

  // Bytes that are no character become U+FFFD. One that is cut short waits for the next piece, if any.
  virtual std::string decode(std::string_view piece, bool is_last) = 0;
};

}  // namespace baccarat::history
