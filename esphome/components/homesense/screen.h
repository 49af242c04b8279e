#pragma once

#include "esphome/core/defines.h"

#ifdef USE_DISPLAY

#include <string>

#include "esphome/components/display/display.h"
#include "looks.h"

namespace esphome::homesense {

/// The state, the countdown, a message and the lamps, laid out for a display of any size.
class Screen {
 public:
  using Font = display::BaseFont;

  Screen(display::Display *display, Font *title, Font *text, Font *small, bool with_lamps)
      : display_(display), title_(title), text_(text), small_(small), with_lamps_(with_lamps) {}

  void set_notice(const char *text);
  void set_lamps(const hs_lamps &lamps);
  /// Redraws if anything changed. Returns whether the display is showing this view.
  bool show(const View &view);
  /// For the display's lambda.
  void draw(display::Display &it);

 protected:
  int draw_state_(display::Display &it, int top, bool compact);
  int draw_lamps_(display::Display &it, int bottom);
  void draw_notice_(display::Display &it, int top, int bottom);
  const char *footer_() const;

  display::Display *display_;
  Font *title_, *text_, *small_;
  bool with_lamps_;
  View view_{};
  hs_lamps lamps_{};
  std::string notice_;
  bool stale_{true};
  bool drawn_{false};
};

}  // namespace esphome::homesense

#endif
