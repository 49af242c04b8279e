/* The light, the screen and the buttons, as lines of text. The words are those of `homesense sentinel`. */
#ifndef SIMULATOR_PANEL_H
#define SIMULATOR_PANEL_H

#include "hs_sentinel.h"

__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

void show_state(void *context, const hs_state *state);
void show_notice(void *context, const char *text);
void show_lamps(void *context, const hs_lamps *lamps);

/* Presses whatever standard input has named so far. */
void read_buttons(hs_sentinel *sentinel);

#endif
