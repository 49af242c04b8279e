#pragma once

#include "esphome/core/defines.h"

#ifdef USE_SPEAKER

#include <cstdint>

#include "esphome/components/speaker/speaker.h"
#include "homesense_core/hs_sentinel.h"

namespace esphome::homesense {

/// Starts the speaker when the core has something to play, feeds it, and lets go of it after.
class Mouth {
 public:
  /// It is fed only once it runs, so this is its buffers: 50 ms of DMA, and a resampler's 100 ms.
  static constexpr uint32_t LATENCY_MS = 150;

  explicit Mouth(speaker::Speaker *speaker) : speaker_(speaker) {}

  /// `bus_free` says that the microphone is not in the way.
  void run(hs_sentinel *core, bool bus_free, uint32_t now);
  void set_volume(float volume) { this->speaker_->set_volume(volume); }
  /// Whether the core has the speaker, or is waiting for it.
  bool is_ours() const { return this->step_ != Step::IDLE; }
  bool is_stopped() const { return this->speaker_->is_stopped(); }

 protected:
  enum class Step : uint8_t { IDLE, WAITING, PLAYING, FINISHING };

  void go_(Step step, uint32_t now);
  void feed_(hs_sentinel *core);

  speaker::Speaker *speaker_;
  Step step_{Step::IDLE};
  uint32_t since_{0};
  int16_t samples_[160];
  size_t size_{0}, sent_{0};  // In bytes, as a speaker may take part of a sample
};

}  // namespace esphome::homesense

#endif
