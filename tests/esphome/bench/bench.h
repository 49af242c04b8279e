// A microphone and a speaker that share one bus, and start and stop late, as ESPHome's I2S ones do.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <deque>
#include <fstream>
#include <mutex>
#include <random>
#include <thread>

#include "esphome/components/microphone/microphone.h"
#include "esphome/components/speaker/speaker.h"
#include "esphome/core/component.h"
#include "esphome/core/hal.h"
#include "esphome/core/log.h"

namespace esphome::bench {

inline bool bus_taken = false;

inline void report(const std::string &event) { printf("bench: %s\n", event.c_str()), fflush(stdout); }

inline bool take_bus() {
  if (bus_taken)
    report("clash");
  return !std::exchange(bus_taken, true);
}

inline std::string read_file(const std::string &name) {
  std::ifstream file(name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// The test's next line, or "".
inline std::string next_command() {
  static std::string line;
  fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
  for (char letter; read(STDIN_FILENO, &letter, 1) == 1; line += letter) {
    if (letter == '\n')
      return std::exchange(line, "");
  }
  return "";
}

/// The room goes on in real time, on a thread of its own, whether or not the microphone runs. It hisses at -60 dB.
class Microphone : public microphone::Microphone, public Component {
 public:
  void setup() override {
    audio_stream_info_ = audio::AudioStreamInfo(16, 1, 16000);
    std::thread([this] {
      for (auto due = std::chrono::steady_clock::now();; std::this_thread::sleep_until(due)) {
        due += std::chrono::milliseconds(16);
        read_();
      }
    }).detach();
  }
  void start() override { listeners_++; }
  void stop() override { listeners_ -= !is_stopped(); }
  void loop() override {
    if (listeners_ > 0 && is_stopped())
      state_ = microphone::STATE_STARTING;
    else if (state_ == microphone::STATE_STARTING && take_bus())
      state_ = microphone::STATE_RUNNING, open_ = true, report("microphone on");
    else if (listeners_ == 0 && is_running())
      state_ = microphone::STATE_STOPPING, open_ = false;
    else if (state_ == microphone::STATE_STOPPING)
      state_ = microphone::STATE_STOPPED, bus_taken = false, report("microphone off");
  }
  void say(const std::string &pcm) {
    std::lock_guard held(lock_);
    const auto *samples = reinterpret_cast<const int16_t *>(pcm.data());
    said_.insert(said_.end(), samples, samples + pcm.size() / 2);
  }

 protected:
  void read_() {
    std::lock_guard held(lock_);
    std::vector<uint8_t> bytes(512);
    auto *samples = reinterpret_cast<int16_t *>(bytes.data());
    const bool saying = !said_.empty();
    for (int at = 0; at < 256; at++) {
      samples[at] = said_.empty() ? hiss_(chance_) : said_.front();
      if (!said_.empty())
        said_.pop_front();
    }
    if (open_)
      data_callbacks_.call(bytes);
    if (saying && said_.empty())
      report("said");
  }

  int listeners_ = 0;
  std::atomic<bool> open_ = false;
  std::mutex lock_;
  std::deque<int16_t> said_;
  std::mt19937 chance_;
  std::normal_distribution<float> hiss_{0, 33};
};

/// Appends to speaker.raw. It takes an odd number of bytes at a time, as a ring buffer may.
class Speaker : public speaker::Speaker, public Component {
 public:
  size_t play(const uint8_t *data, size_t length) override {
    length = is_running() ? std::min<size_t>(length, room_) : 0;
    room_ -= length;
    std::ofstream("speaker.raw", std::ios::binary | std::ios::app).write((const char *) data, length);
    return length;
  }
  void start() override { asked_ = true; }
  void stop() override { asked_ = false; }
  bool has_buffered_data() const override { return false; }
  void loop() override {
    room_ = 1001;
    if (asked_ && is_stopped())
      state_ = speaker::STATE_STARTING;
    else if (state_ == speaker::STATE_STARTING && take_bus())
      state_ = speaker::STATE_RUNNING, report("speaker on");
    else if (!asked_ && is_running())
      state_ = speaker::STATE_STOPPING;
    else if (state_ == speaker::STATE_STOPPING)
      state_ = speaker::STATE_STOPPED, bus_taken = false, report("speaker off");
  }

 protected:
  bool asked_ = false;
  size_t room_ = 0;
};

}  // namespace esphome::bench
