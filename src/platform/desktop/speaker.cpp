#include "platform/desktop/speaker.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "platform/sounds.hpp"

namespace baccarat {
namespace {

SDL_AudioDeviceID open_device() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
  const SDL_AudioSpec format{
      .freq = sound_sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
  const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  SDL_PauseAudioDevice(device, 0);
  return device;
}

}  // namespace

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(Sound sound) {
  if (!std::exchange(tried_device_, true)) device_ = open_device();
  if (device_ == 0) return;

  // The new sound is mixed into what has yet to be heard, so it need not wait its turn.
  const std::size_t unheard = std::min(queued_.size(), SDL_GetQueuedAudioSize(device_) / sizeof(float));
  SDL_ClearQueuedAudio(device_);
  queued_.erase(queued_.begin(), queued_.end() - static_cast<std::ptrdiff_t>(unheard));
  const std::vector<float> samples = synthesise_sound(sound);
  queued_.resize(std::max(queued_.size(), samples.size()));
  for (std::size_t i = 0; i < samples.size(); ++i)
    queued_[i] = std::clamp(queued_[i] + samples[i], -1.0F, 1.0F);
  SDL_QueueAudio(device_, queued_.data(), static_cast<Uint32>(queued_.size() * sizeof(float)));
}

}  // namespace baccarat
