#include "ear.h"

#include <algorithm>
#include <cstring>

#include "esphome/core/hal.h"
#include "esphome/core/log.h"

namespace esphome::homesense {

static const char *const TAG = "homesense";

// Enough to outlast a redraw or a handshake in the main loop. Powers of two, so that the counters may wrap.
static constexpr uint32_t BLOCKS_IN_PSRAM = 64;  // 1 s
static constexpr uint32_t BLOCKS_INTERNAL = 16;  // 0.25 s

bool Ear::setup() {
  this->capacity_ = BLOCKS_IN_PSRAM;
  this->blocks_ = RAMAllocator<Block>(RAMAllocator<Block>::ALLOC_EXTERNAL).allocate(this->capacity_);
  if (this->blocks_ == nullptr) {
    this->capacity_ = BLOCKS_INTERNAL;
    this->blocks_ = RAMAllocator<Block>().allocate(this->capacity_);
  }
  if (this->blocks_ == nullptr)
    return false;
  this->source_->add_data_callback([this](const std::vector<uint8_t> &data) { this->take_(data); });
  return true;
}

void Ear::run(bool wanted) {
  if (wanted && !this->running_) {
    this->source_->start();
    this->running_ = true;
  } else if (!wanted && this->running_ && !this->device_->is_stopped()) {
    // An I2S microphone forgets a stop that comes before it has acted on the start, and would then run for ever.
    this->source_->stop();
    this->running_ = false;
  }
}

bool Ear::mute(bool switched) {
  if (switched && !this->device_->get_mute_state()) {
    this->device_->set_mute_state(true);
    this->muted_by_switch_ = true;
  } else if (!switched && this->muted_by_switch_) {
    this->device_->set_mute_state(false);
    this->muted_by_switch_ = false;
  }
  return this->device_->get_mute_state();
}

void Ear::take_(const std::vector<uint8_t> &data) {
  const uint32_t now = millis();
  const size_t total = data.size() / sizeof(int16_t);
  for (size_t done = 0; done < total;) {
    const uint32_t written = this->written_.load();
    if (written - this->read_.load() == this->capacity_) {
      this->overflowed_ = true;
      return;
    }
    Block &block = this->blocks_[written % this->capacity_];
    block.count = std::min(total - done, BLOCK_SAMPLES);
    std::memcpy(block.samples, &data[done * sizeof(int16_t)], block.count * sizeof(int16_t));
    done += block.count;
    block.taken_at = now - (total - done) * 1000 / HS_SAMPLE_RATE;
    block.after_gap = this->overflowed_;
    this->overflowed_ = false;
    this->written_.store(written + 1);
  }
}

void Ear::drain(hs_sentinel *core, uint32_t now) {
  for (uint32_t read = this->read_.load(); read != this->written_.load(); this->read_.store(++read)) {
    Block &block = this->blocks_[read % this->capacity_];
    const auto age = static_cast<int32_t>(now - block.taken_at);
    if (age < 0)
      return;
    if (block.after_gap) {
      // Two halves joined across a gap could make a word that nobody said.
      ESP_LOGW(TAG, "The board was too busy, and missed some audio");
      hs_flush(core);
    }
    hs_hear(core, block.samples, block.count, age);
    std::memset(block.samples, 0, sizeof(block.samples));
  }
}

}  // namespace esphome::homesense
