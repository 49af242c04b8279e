#pragma once

#include "esphome/core/defines.h"

#ifdef USE_LIGHT

#include "esphome/components/light/light_state.h"
#include "looks.h"

namespace esphome::homesense {

/// The sentinel's light.
class Beacon {
 public:
  Beacon(light::LightState *light, float brightness) : light_(light), brightness_(brightness) {}

  /// `elapsed` is the time since the state began. Call it on every pass: it relights a light that was put out.
  void show(const View &view, uint32_t elapsed);

 protected:
  light::LightState *light_;
  float brightness_;
  uint32_t colour_{0};
};

}  // namespace esphome::homesense

#endif
