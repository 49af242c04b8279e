// One pass of the main loop.
#include "sentinel.h"

#include <algorithm>

#include "esphome/components/mqtt/mqtt_client.h"
#include "esphome/core/hal.h"
#include "esphome/core/log.h"

namespace esphome::homesense {

static const char *const TAG = "homesense";

// ESPHome's queue takes each packet from the heap, so a backlog goes out a little at a time.
static constexpr uint8_t PACKETS_A_TICK = 3;
static constexpr uint32_t HELP_SHOWN_MS = 3000;

void Sentinel::loop() {
  this->read_controls_(millis());
  const uint32_t now = this->tick_();
  if (const bool connected = mqtt::global_mqtt_client->is_connected(); connected != this->connected_) {
    this->connected_ = connected;
    hs_connected(this->core_, connected);
  }
  // Shown before anything is heard under it.
  this->show_(now);
  if (this->visible_)
    this->ear_.drain(this->core_, now);
  this->route_audio_(now);
}

uint32_t Sentinel::tick_() {
  const uint64_t now = millis_64();
  this->packets_left_ = PACKETS_A_TICK;
  hs_tick(this->core_, now);
  this->packets_left_ = UINT8_MAX;  // Answers and live talk come at their own pace, and are never sent again.
  return now;
}

void Sentinel::press(hs_button button) {
  if (this->core_ == nullptr)
    return;
  const uint32_t now = this->tick_();
  if (hs_press(this->core_, button) && button == HS_BUTTON_HELP) {
    ESP_LOGI(TAG, "Help button pressed");
    this->view_.help_pressed = true;
    this->help_at_ = now;
  }
}

void Sentinel::read_controls_(uint32_t now) {
  bool switched = false, down = false;
#ifdef USE_BINARY_SENSOR
  // A switch that has not been read yet counts as muted.
  switched = this->mute_switch_ != nullptr && this->mute_switch_->get_state_default(true);
  down = std::ranges::any_of(this->buttons_, [](auto *button) { return button->get_state_default(false); });
#endif
  if (const bool muted = this->ear_.mute(switched) || !this->visible_; muted != this->muted_) {
    this->muted_ = muted;
    hs_mute(this->core_, muted);
  }
  if (const auto button = this->gestures_.update(down, this->view_.light, now - this->shown_at_, now))
    this->press(*button);
}

bool Sentinel::publish_(const uint8_t *packet, size_t size) {
  if (this->packets_left_ == 0)
    return false;
  this->packets_left_--;
  return mqtt::global_mqtt_client->publish(hs_topic_up(this->core_), reinterpret_cast<const char *>(packet), size);
}

void Sentinel::changed_(const hs_state &state) {
  if (state.light != this->view_.light || state.online != this->view_.online)
    ESP_LOGI(TAG, "Now %s%s", hs_light_name(state.light), state.online ? "" : ", with no answer from the engine");
  if (state.light != this->view_.light)
    this->shown_at_ = millis();
  this->view_.light = state.light;
  this->view_.online = state.online;
  // Whole minutes, since a redraw holds up the main loop.
  this->view_.minutes_left = state.seconds_left / 60 + (state.seconds_left % 60 != 0);
}

void Sentinel::show_(uint32_t now) {
  this->view_.assistant = this->assistant_ != nullptr && this->assistant_->check();
  if (this->view_.help_pressed && now - this->help_at_ > HELP_SHOWN_MS && hs_get_health(this->core_).presses == 0)
    this->view_.help_pressed = false;
  bool visible = false;
#ifdef USE_LIGHT
  if (this->beacon_) {
    this->beacon_->show(this->view_, millis() - this->shown_at_);
    visible = true;
  }
#endif
#ifdef USE_DISPLAY
  if (this->screen_)
    visible |= this->screen_->show(this->view_);
#endif
  if (this->visible_ && !visible)
    ESP_LOGE(TAG, "The screen does not show the sentinel's state, so the microphone stays muted");
  this->visible_ = visible;
}

void Sentinel::route_audio_(uint32_t now) {
  bool other_sound = this->view_.assistant, speaker_busy = other_sound;
  const bool full_duplex = (this->abilities_ & HS_FULL_DUPLEX) != 0;
#ifdef USE_SPEAKER
  if (this->mouth_) {
    const bool was_ours = this->mouth_->is_ours();
    this->mouth_->run(this->core_, full_duplex || this->ear_.is_stopped(), now);
    const bool ours = this->mouth_->is_ours();
    if (ours != was_ours)
      (ours ? this->sound_start_ : this->sound_end_).trigger();
    other_sound |= !ours && !this->mouth_->is_stopped();
    speaker_busy = ours || other_sound;
  }
#endif
  if (other_sound != this->other_sound_) {
    this->other_sound_ = other_sound;
    hs_other_sound(this->core_, other_sound);
  }
  // With one I2S bus, nothing can play until everything has let go of the microphone.
  this->ear_.run(hs_wants_microphone(this->core_) && (full_duplex || !speaker_busy));
}

}  // namespace esphome::homesense
