#include "screen.h"

#ifdef USE_DISPLAY

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <vector>

namespace esphome::homesense {

using display::Display;
using display::TextAlign;

static const Color INK(0xF0F0F0), FAINT(0xA0A0A0);
// The card's colours on a dark theme.
static const Color LAMP_GREEN(0x3ECF8E), LAMP_AMBER(0xFFB52E), LAMP_GREY(0x707070);

struct Size {
  int width, height;
};

static Size size_of(Screen::Font *font, const char *text) {
  Size size{};
  int offset, baseline;
  font->measure(text, &size.width, &offset, &baseline, &size.height);
  return size;
}

static int height_of(Screen::Font *font) { return size_of(font, "").height; }
static int margin_of(Display &it) { return std::min(it.get_width(), it.get_height()) / 30; }

/// Centres a line, and returns where the next begins.
static int line(Display &it, int top, Screen::Font *font, Color colour, const char *text) {
  it.print(it.get_width() / 2, top, font, colour, TextAlign::TOP_CENTER, text);
  return top + height_of(font);
}

static bool is_inside_letter(char byte) { return (byte & 0xC0) == 0x80; }

/// Breaks at spaces, and inside a word that is wider than a line.
static std::vector<std::string> wrap(const std::string &text, Screen::Font *font, int width) {
  std::vector<std::string> lines;
  for (size_t start = 0; start < text.size();) {
    size_t end = start, space = start;
    while (end < text.size() && text[end] != '\n') {
      size_t next = end + 1;
      while (next < text.size() && is_inside_letter(text[next]))
        next++;
      if (text[end] == ' ')
        space = end;
      if (end > start && size_of(font, text.substr(start, next - start).c_str()).width > width) {
        end = space > start ? space : end;
        break;
      }
      end = next;
    }
    lines.push_back(text.substr(start, end - start));
    start = end < text.size() && (text[end] == ' ' || text[end] == '\n') ? end + 1 : end;
  }
  return lines;
}

void Screen::set_notice(const char *text) {
  this->notice_ = text;
  this->stale_ = true;
}

void Screen::set_lamps(const hs_lamps &lamps) {
  this->lamps_ = lamps;
  this->stale_ |= this->with_lamps_;
}

bool Screen::show(const View &view) {
  if ((this->stale_ || view != this->view_) && this->display_->is_ready()) {
    this->view_ = view;
    this->stale_ = this->drawn_ = false;
    this->display_->update();
  }
  return this->drawn_ && !this->display_->is_failed();
}

void Screen::draw(Display &it) {
  this->drawn_ = true;
  const int margin = margin_of(it);
  // The band says the state from across the room, whatever else is shown.
  it.filled_rectangle(0, 0, it.get_width(), 2 * margin, Color(look_of(this->view_).colour));
  const int top = 3 * margin;
  int bottom = it.get_height() - margin - height_of(this->small_);
  line(it, bottom, this->small_, this->view_.help_pressed ? INK : FAINT, this->footer_());
  if (!this->notice_.empty()) {
    this->draw_notice_(it, this->draw_state_(it, top, true), bottom);
    return;
  }
  // Lamps that the engine is not there to vouch for could be weeks old.
  if (this->with_lamps_ && this->view_.online)
    bottom = this->draw_lamps_(it, bottom - margin);
  const int lines = (*look_of(this->view_).detail != '\0') + (this->view_.minutes_left > 0);
  const int height = height_of(this->title_) + lines * height_of(this->text_);
  this->draw_state_(it, top + std::max(0, (bottom - top - height) / 2), false);
}

const char *Screen::footer_() const {
  if (this->view_.help_pressed)
    return this->view_.online ? "Help button pressed" : "Help button pressed: not delivered yet";
  return this->view_.online ? look_of(this->view_).tap : "No answer from HomeSense";
}

int Screen::draw_state_(Display &it, int top, bool compact) {
  const Look &look = look_of(this->view_);
  top = line(it, top, compact ? this->text_ : this->title_, Color(look.colour), look.title);
  // "Paused" alone would hide that it listens.
  if (*look.detail != '\0' && (!compact || this->view_.light == HS_LIGHT_SAFETY_PAUSE))
    top = line(it, top, compact ? this->small_ : this->text_, compact ? FAINT : INK, look.detail);
  if (const uint32_t minutes = this->view_.minutes_left; minutes > 0 && !compact) {
    char left[40];
    if (minutes < 60) {
      snprintf(left, sizeof(left), "%" PRIu32 " min left", minutes);
    } else {
      snprintf(left, sizeof(left), "%" PRIu32 " h %" PRIu32 " min left", minutes / 60, minutes % 60);
    }
    top = line(it, top, this->text_, INK, left);
  }
  return top;
}

int Screen::draw_lamps_(Display &it, int bottom) {
  const std::pair<const char *, hs_lamp> lamps[] = {{"Warmth", this->lamps_.warmth},
                                                    {"Joy", this->lamps_.joy},
                                                    {"Withdrawal", this->lamps_.withdrawal},
                                                    {"Tension", this->lamps_.tension}};
  const int step = it.get_width() / 4, radius = step / 6;
  const int labels = bottom - height_of(this->small_), y = labels - radius - radius / 3;
  int x = step / 2;
  for (const auto &[name, lamp] : lamps) {
    // Each colour has a shape too: a disc, a disc with a bar, a ring.
    if (lamp == HS_LAMP_GREY) {
      it.filled_ring(x, y, radius, radius - radius / 5, LAMP_GREY);
    } else {
      it.filled_circle(x, y, radius, lamp == HS_LAMP_GREEN ? LAMP_GREEN : LAMP_AMBER);
    }
    if (lamp == HS_LAMP_AMBER)
      it.filled_rectangle(x - radius / 2, y - radius / 8, radius + 1, radius / 8 * 2 + 1, Color::BLACK);
    it.print(x, labels, this->small_, FAINT, TextAlign::TOP_CENTER, name);
    x += step;
  }
  return y - radius;
}

void Screen::draw_notice_(Display &it, int top, int bottom) {
  const int width = it.get_width() - 2 * margin_of(it);
  Font *font = this->text_;
  auto lines = wrap(this->notice_, font, width);
  const auto room = [&] { return static_cast<size_t>(std::max(1, (bottom - top) / height_of(font))); };
  if (lines.size() > room()) {
    font = this->small_;
    lines = wrap(this->notice_, font, width);
  }
  if (lines.size() > room()) {
    lines.resize(room());
    lines.back() = "…";
  }
  top += std::max(0, (bottom - top - static_cast<int>(lines.size()) * height_of(font)) / 2);
  for (const auto &text : lines)
    top = line(it, top, font, INK, text.c_str());
}

}  // namespace esphome::homesense

#endif
