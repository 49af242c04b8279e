#include "mouth.h"

#ifdef USE_SPEAKER

#include <iterator>

namespace esphome::homesense {

// Whatever shares the microphone or the speaker may never let go. With two I2S buses it need not.
static constexpr uint32_t PATIENCE_MS = 500;

void Mouth::run(hs_sentinel *core, bool bus_free, uint32_t now) {
  const bool wanted = hs_wants_speaker(core);
  const bool overdue = now - this->since_ > PATIENCE_MS;
  switch (this->step_) {
    case Step::IDLE:
      if (wanted)
        this->go_(Step::WAITING, now);
      break;
    case Step::WAITING:
      // A speaker that finds its bus taken does not try again for a second.
      if (!wanted) {
        this->go_(Step::IDLE, now);
      } else if ((bus_free && this->speaker_->is_stopped()) || overdue) {
        this->speaker_->set_audio_stream_info(audio::AudioStreamInfo(16, 1, HS_SAMPLE_RATE));
        this->speaker_->start();
        this->go_(Step::PLAYING, now);
      }
      break;
    case Step::PLAYING:
      if (!wanted) {
        this->size_ = this->sent_ = 0;
        if (this->speaker_->is_running()) {
          this->speaker_->finish();
        } else {
          this->speaker_->stop();
        }
        this->go_(Step::FINISHING, now);
      } else if (this->speaker_->is_running()) {
        this->feed_(core);
      } else if (this->speaker_->is_stopped()) {
        this->speaker_->start();  // It stops by itself after a silence.
      }
      break;
    case Step::FINISHING:
      if (this->speaker_->is_stopped() || overdue)
        this->go_(wanted ? Step::WAITING : Step::IDLE, now);
      break;
  }
}

void Mouth::go_(Step step, uint32_t now) {
  this->step_ = step;
  this->since_ = now;
}

void Mouth::feed_(hs_sentinel *core) {
  do {
    if (this->sent_ == this->size_) {
      this->sent_ = 0;
      this->size_ = hs_speak(core, this->samples_, std::size(this->samples_)) * sizeof(int16_t);
      if (this->size_ == 0)
        return;
    }
    const auto *bytes = reinterpret_cast<const uint8_t *>(this->samples_);
    this->sent_ += this->speaker_->play(bytes + this->sent_, this->size_ - this->sent_);
  } while (this->sent_ == this->size_);
}

}  // namespace esphome::homesense

#endif
