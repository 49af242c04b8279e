#pragma once

#include <cstdint>
#include <optional>

#include "homesense_core/hs_sentinel.h"

namespace esphome::homesense {

/// Turns a finger on any of the buttons into a press. A hold calls for help; a tap does what the state offers.
class Gestures {
 public:
  /// `shown_for` is how long the light has shown `light`.
  std::optional<hs_button> update(bool down, hs_light light, uint32_t shown_for, uint32_t now);

 protected:
  hs_button tap_{HS_BUTTON_PAUSE};
  uint32_t down_at_{0};
  bool down_{false};
  bool armed_{false};  // A button that is stuck from the start does nothing.
  bool held_{false};
};

}  // namespace esphome::homesense
