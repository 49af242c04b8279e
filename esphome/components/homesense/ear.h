#pragma once

#include <atomic>
#include <cstdint>

#include "esphome/components/microphone/microphone_source.h"
#include "homesense_core/hs_sentinel.h"

namespace esphome::homesense {

/// Carries samples from the microphone's task, whose stack is too small for anything but copying, to the main loop.
class Ear {
 public:
  Ear(microphone::Microphone *device, microphone::MicrophoneSource *source) : device_(device), source_(source) {}

  /// False if there is no memory.
  bool setup();
  /// Asks for the microphone, or lets go of it. It keeps running while anything else on the board asks for it.
  void run(bool wanted);
  /// Gives the core all that was heard up to `now`, the time of its latest tick.
  void drain(hs_sentinel *core, uint32_t now);
  /// Passes the mute switch on to whatever shares the microphone. Returns whether it is muted, by that or otherwise.
  bool mute(bool switched);
  bool is_stopped() const { return this->device_->is_stopped(); }

 protected:
  static constexpr size_t BLOCK_SAMPLES = 256;  // What ESPHome reads at a time: 16 ms

  struct Block {
    uint32_t taken_at;
    uint16_t count;
    bool after_gap;
    int16_t samples[BLOCK_SAMPLES];
  };

  void take_(const std::vector<uint8_t> &data);

  microphone::Microphone *device_;
  microphone::MicrophoneSource *source_;
  Block *blocks_{nullptr};
  uint32_t capacity_{0};
  std::atomic<uint32_t> written_{0}, read_{0};
  bool overflowed_{false};  // The microphone's task alone touches this.
  bool running_{false};
  bool muted_by_switch_{false};
};

}  // namespace esphome::homesense
