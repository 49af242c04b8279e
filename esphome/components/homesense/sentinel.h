#pragma once

#include <optional>
#include <vector>

#include "esphome/core/automation.h"
#include "esphome/core/component.h"
#include "esphome/core/defines.h"
#include "esphome/core/preferences.h"
#ifdef USE_BINARY_SENSOR
#include "esphome/components/binary_sensor/binary_sensor.h"
#endif

#include "beacon.h"
#include "ear.h"
#include "gestures.h"
#include "looks.h"
#include "mouth.h"
#include "screen.h"

namespace esphome::homesense {

/// Runs the core in ESPHome's main loop. Whether to listen, and what to send, is decided there and never here.
class Sentinel : public Component {
 public:
  Sentinel(microphone::Microphone *device, microphone::MicrophoneSource *source) : ear_(device, source) {}

  void setup() override;
  void loop() override;
  void dump_config() override;
  void on_safe_shutdown() override;
  // After the hardware, and before Wi-Fi has cut the free memory into pieces.
  float get_setup_priority() const override { return setup_priority::WIFI + 1; }

  void press(hs_button button);

  void set_key(const char *key) { this->key_ = key; }
  void set_buffer_ms(uint32_t buffer_ms) { this->buffer_ms_ = buffer_ms; }
  void set_random_client_id(bool random) { this->random_client_id_ = random; }
  void set_assistant(Condition<> *active) { this->assistant_ = active; }
  Trigger<> *sound_start() { return &this->sound_start_; }
  Trigger<> *sound_end() { return &this->sound_end_; }
#ifdef USE_SPEAKER
  void set_speaker(speaker::Speaker *speaker, bool calls, bool full_duplex) {
    this->mouth_.emplace(speaker);
    this->abilities_ |= HS_PLAYS | (calls ? HS_TAKES_CALLS : 0) | (full_duplex ? HS_FULL_DUPLEX : 0);
  }
  void set_volume(float volume) { this->volume_ = volume; }
#endif
#ifdef USE_LIGHT
  void set_light(light::LightState *light, float brightness) { this->beacon_.emplace(light, brightness); }
#endif
#ifdef USE_BINARY_SENSOR
  void add_button(binary_sensor::BinarySensor *button) { this->buttons_.push_back(button); }
  void set_mute_switch(binary_sensor::BinarySensor *mute_switch) { this->mute_switch_ = mute_switch; }
#endif
#ifdef USE_DISPLAY
  void set_screen(display::Display *display, Screen::Font *title, Screen::Font *text, Screen::Font *small, bool lamps) {
    this->screen_.emplace(display, title, text, small, lamps);
    this->abilities_ |= HS_HAS_SCREEN;
  }
  /// For the display's lambda.
  void draw(display::Display &it) {
    if (this->screen_)
      this->screen_->draw(it);
  }
#endif

 protected:
  hs_callbacks callbacks_();
  bool start_core_();
  bool publish_(const uint8_t *packet, size_t size);
  void changed_(const hs_state &state);
  uint32_t tick_();
  void read_controls_(uint32_t now);
  void show_(uint32_t now);
  void route_audio_(uint32_t now);

  hs_sentinel *core_{nullptr};
  const char *key_{""};
  uint32_t buffer_ms_{0};
  uint32_t abilities_{0};
  bool random_client_id_{true};
  ESPPreferenceObject saved_;

  Ear ear_;
  Gestures gestures_;
  View view_;
  uint32_t shown_at_{0};
  uint32_t help_at_{0};
  bool connected_{false};
  bool muted_{false};
  bool visible_{true};
  bool other_sound_{false};
  uint8_t packets_left_{0};

  Condition<> *assistant_{nullptr};
  Trigger<> sound_start_, sound_end_;
#ifdef USE_SPEAKER
  std::optional<Mouth> mouth_;
  std::optional<float> volume_;
#endif
#ifdef USE_LIGHT
  std::optional<Beacon> beacon_;
#endif
#ifdef USE_BINARY_SENSOR
  std::vector<binary_sensor::BinarySensor *> buttons_;
  binary_sensor::BinarySensor *mute_switch_{nullptr};
#endif
#ifdef USE_DISPLAY
  std::optional<Screen> screen_;
#endif
};

}  // namespace esphome::homesense
