#include "beacon.h"

#ifdef USE_LIGHT

namespace esphome::homesense {

static constexpr uint32_t OUTAGE_BEAT = BEATS / 2;

void Beacon::show(const View &view, uint32_t elapsed) {
  const Look &look = look_of(view);
  const bool colours = this->light_->get_traits().supports_color_capability(light::ColorCapability::RGB);
  const uint32_t beat = elapsed / BEAT_MS % BEATS;
  const bool lit = ((colours ? look.rhythm : look.plain_rhythm) >> (BEATS - 1 - beat) & 1) != 0;
  uint32_t colour = lit ? look.colour : 0;
  // White is laid over the state's colour, and never hides it for more than a beat.
  if (colours && (view.help_pressed ? beat % 2 == 1 : !view.online && lit && beat == OUTAGE_BEAT))
    colour = WHITE;
  if (colour == this->colour_ && (colour == 0 || this->light_->remote_values.is_on()))
    return;
  this->colour_ = colour;

  auto call = this->light_->make_call();
  call.set_state(colour != 0).set_transition_length_if_supported(0).set_save(false);
  if (colour != 0) {
    call.set_brightness_if_supported(this->brightness_).set_color_brightness_if_supported(1.0f);
    call.set_red_if_supported((colour >> 16) / 255.0f);
    call.set_green_if_supported((colour >> 8 & 0xFF) / 255.0f);
    call.set_blue_if_supported((colour & 0xFF) / 255.0f);
    if (this->light_->supports_effects())
      call.set_effect(uint32_t{0});
  }
  call.perform();
}

}  // namespace esphome::homesense

#endif
