#include "looks.h"

namespace esphome::homesense {

static constexpr uint32_t DARK = 0, STEADY = 0xFFFFFF, BLIP = 0x800000;
static constexpr uint32_t ONE_WINK = 0xFFFFFC, TWO_WINKS = 0xFFFFCC, SLOW = 0xF0F0F0, FAST = 0xAAAAAA;

static constexpr uint32_t GREY = 0x9A9A9A, ORANGE = 0xFF9A1F, RED = 0xFF4040;
static constexpr uint32_t VIOLET = 0xC060FF, BLUE = 0x4090FF, GREEN = 0x40FF70, CYAN = 0x40FFFF;

static const char *const PAUSE = "Tap to pause";
static const char *const RESUME = "Tap to resume";

// clang-format off
static const Look OFFLINE{WHITE, BLIP, BLIP, "Offline", "Not listening", PAUSE};
static const Look OFF{GREY, DARK, DARK, "Off", "Not listening in this room", ""};
static const Look PAUSED{ORANGE, STEADY, DARK, "Paused", "Not listening", RESUME};
static const Look MUTED{RED, STEADY, DARK, "Muted", "The microphone is off", ""};
static const Look SAFETY_PAUSE{VIOLET, TWO_WINKS, TWO_WINKS, "Paused", "Still listening for safety", RESUME};
static const Look SAFETY_ONLY{VIOLET, STEADY, ONE_WINK, "Safety only", "Listening for safety", PAUSE};
static const Look LISTENING{BLUE, STEADY, STEADY, "Listening", "", PAUSE};
static const Look RINGING{GREEN, SLOW, SLOW, "Ringing", "A call is waiting", "Tap to answer"};
static const Look IN_CALL{GREEN, STEADY, FAST, "In a call", "This room can be heard", "Tap to end the call"};
static const Look ASSISTANT{CYAN, STEADY, STEADY, "Assistant", "The voice assistant is active", ""};
// clang-format on

const Look &look_of(const View &view) {
  if (view.assistant && view.light != HS_LIGHT_MUTED && view.light < HS_LIGHT_RINGING)
    return ASSISTANT;
  switch (view.light) {
    case HS_LIGHT_OFFLINE:
      return OFFLINE;
    case HS_LIGHT_OFF:
      return OFF;
    case HS_LIGHT_PAUSED:
      return PAUSED;
    case HS_LIGHT_MUTED:
      return MUTED;
    case HS_LIGHT_SAFETY_PAUSE:
      return SAFETY_PAUSE;
    case HS_LIGHT_SAFETY_ONLY:
      return SAFETY_ONLY;
    case HS_LIGHT_LISTENING:
      return LISTENING;
    case HS_LIGHT_RINGING:
      return RINGING;
    case HS_LIGHT_IN_CALL:
      break;
  }
  return IN_CALL;
}

}  // namespace esphome::homesense
