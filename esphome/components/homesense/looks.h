#pragma once

#include <cstdint>

#include "homesense_core/hs_sentinel.h"

namespace esphome::homesense {

/// What the light and the screen are to show.
struct View {
  hs_light light{HS_LIGHT_OFFLINE};
  bool online{false};
  bool assistant{false};     // A voice assistant has the microphone.
  bool help_pressed{false};  // Just now, or the engine has yet to answer it
  uint32_t minutes_left{0};

  bool operator==(const View &) const = default;
};

/// How one state looks. A rhythm is 3 s in 24 beats, from the highest bit down, and lit where a bit is set.
struct Look {
  uint32_t colour;
  uint32_t rhythm;        // On a light with colours
  uint32_t plain_rhythm;  // On one without, which is mostly lit only while sound can leave the room
  const char *title;
  const char *detail;
  const char *tap;  // What a tap does
};

static constexpr uint32_t BEAT_MS = 125, BEATS = 24;
static constexpr uint32_t WHITE = 0xFFFFFF;

const Look &look_of(const View &view);

}  // namespace esphome::homesense
