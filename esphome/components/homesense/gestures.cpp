#include "gestures.h"

namespace esphome::homesense {

static constexpr uint32_t HOLD_MS = 2000;
// A double tap, or a tap just as someone else pauses or calls, must not open the microphone.
static constexpr uint32_t SEEN_MS = 1000;

static hs_button meaning(hs_light light, bool seen) {
  if (light == HS_LIGHT_IN_CALL || (seen && light == HS_LIGHT_RINGING))
    return HS_BUTTON_CALL;
  if (seen && (light == HS_LIGHT_PAUSED || light == HS_LIGHT_SAFETY_PAUSE))
    return HS_BUTTON_RESUME;
  return HS_BUTTON_PAUSE;
}

std::optional<hs_button> Gestures::update(bool down, hs_light light, uint32_t shown_for, uint32_t now) {
  this->armed_ |= !down;
  const bool was_down = this->down_;
  this->down_ = down && this->armed_;
  if (this->down_ && !was_down) {
    this->tap_ = meaning(light, shown_for >= SEEN_MS);
    this->down_at_ = now;
    this->held_ = false;
  } else if (this->down_ && !this->held_ && now - this->down_at_ >= HOLD_MS) {
    this->held_ = true;
    return HS_BUTTON_HELP;
  } else if (!this->down_ && was_down && !this->held_) {
    return this->tap_;
  }
  return std::nullopt;
}

}  // namespace esphome::homesense
