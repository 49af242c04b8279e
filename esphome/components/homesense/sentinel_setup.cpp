// Starting the core, and what it calls back.
#include <array>
#include <cinttypes>
#include <cstring>

#include "esphome/components/mqtt/mqtt_client.h"
#include "esphome/core/hal.h"
#include "esphome/core/log.h"
#include "sentinel.h"

namespace esphome::homesense {

static const char *const TAG = "homesense";

using Saved = std::array<uint8_t, HS_SAVED_BYTES>;

static constexpr uint32_t FAREWELL_MS = 100;  // For the MQTT task to send the last packet

static Sentinel &self(void *context) { return *static_cast<Sentinel *>(context); }

void Sentinel::setup() {
  this->saved_ = global_preferences->make_preference<Saved>(fnv1_hash("homesense"), true);
  if (!this->start_core_())
    return;
  auto *broker = mqtt::global_mqtt_client;
  // A broker drops a client whose id another one takes, so the id must not be guessable.
  if (this->random_client_id_) {
    char id[20];
    snprintf(id, sizeof(id), "hs%08" PRIx32 "%08" PRIx32, random_uint32(), random_uint32());
    broker->set_client_id(id);
  }
  broker->subscribe(hs_topic_down(this->core_), [this](const std::string &, const std::string &packet) {
    this->tick_();
    // ESPHome hides the retain flag. A retained packet is an old one, which the seal's session and counter refuse.
    hs_receive(this->core_, reinterpret_cast<const uint8_t *>(packet.data()), packet.size(), false);
  });
#ifdef USE_SPEAKER
  if (this->mouth_ && this->volume_)
    this->mouth_->set_volume(*this->volume_);
#endif
}

bool Sentinel::start_core_() {
  // As much of the wanted buffer as PSRAM has room for, or else the little that fits beside Wi-Fi.
  using Allocator = RAMAllocator<uint8_t>;
  uint8_t *memory = nullptr;
  size_t size = 0;
  for (uint32_t ms = this->buffer_ms_; memory == nullptr && ms >= HS_SHORTEST_RING_MS; ms /= 2) {
    size = hs_memory_for(ms);
    memory = Allocator(Allocator::ALLOC_EXTERNAL).allocate(size);
  }
  if (memory == nullptr) {
    size = HS_SMALL_MEMORY;
    memory = Allocator().allocate(size);
  }
  if (memory == nullptr || !this->ear_.setup()) {
    this->mark_failed(LOG_STR("Not enough memory"));
    return false;
  }
  hs_config config{};
  config.key = this->key_;
  config.abilities = this->abilities_;
  config.callbacks = this->callbacks_();
#ifdef USE_SPEAKER
  config.speaker_latency_ms = Mouth::LATENCY_MS;
#endif
  if (const hs_error error = hs_start(&this->core_, memory, size, &config); error != HS_OK) {
    ESP_LOGE(TAG, "%s", hs_error_text(error));
    this->mark_failed();
    return false;
  }
  return true;
}

hs_callbacks Sentinel::callbacks_() {
  hs_callbacks callbacks{};
  callbacks.context = this;
  callbacks.publish = [](void *context, const uint8_t *packet, size_t size) {
    return self(context).publish_(packet, size);
  };
  callbacks.random = [](void *, uint8_t *bytes, size_t size) {
    if (!random_bytes(bytes, size))
      abort();  // Better no sentinel than one with guessable keys
  };
  callbacks.show = [](void *context, const hs_state *state) { self(context).changed_(*state); };
  callbacks.load = [](void *context, uint8_t *bytes) {
    Saved saved{};
    const bool found = self(context).saved_.load(&saved);
    std::memcpy(bytes, saved.data(), saved.size());
    return found;
  };
  callbacks.save = [](void *context, const uint8_t *bytes) {
    Saved saved;
    std::memcpy(saved.data(), bytes, saved.size());
    // ESPHome would otherwise write it up to a minute later, and the plug may be pulled before.
    if (!self(context).saved_.save(&saved) || !global_preferences->sync())
      ESP_LOGE(TAG, "The pause and the room's mode could not be saved");
  };
#ifdef USE_DISPLAY
  if (this->screen_) {
    callbacks.notice = [](void *context, const char *text) { self(context).screen_->set_notice(text); };
    callbacks.lamps = [](void *context, const hs_lamps *lamps) { self(context).screen_->set_lamps(*lamps); };
  }
#endif
  return callbacks;
}

void Sentinel::dump_config() {
  if (this->core_ == nullptr)
    return;
  // Not ESP_LOGCONFIG, which the boards' log level leaves out.
  ESP_LOGI(TAG, "Sentinel %s. Buffer: %.1f s", hs_id(this->core_), hs_get_health(this->core_).ring_ms / 1000.0f);
}

void Sentinel::on_safe_shutdown() {
  if (this->core_ == nullptr)
    return;
  hs_leave(this->core_);
  delay(FAREWELL_MS);  // NOLINT
}

}  // namespace esphome::homesense
