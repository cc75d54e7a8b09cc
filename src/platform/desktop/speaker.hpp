#pragma once

#include <cstdint>
#include <vector>

#include "messages/message.hpp"

namespace baccarat {

// Plays the table's sounds. The audio device is opened at the first one; without a device it is silent.
class Speaker {
public:
  Speaker() = default;
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(Sound sound);

private:
  bool tried_device_ = false;
  std::uint32_t device_ = 0;
  std::vector<float> queued_;
};

}  // namespace baccarat
