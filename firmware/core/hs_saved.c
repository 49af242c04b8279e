/* What outlasts a reboot: the last orders, and a pause that the engine has yet to hear of.
 *
 * The bytes are the format, the mode, the flags, and the end of the sentinel's id, so that another key starts afresh.
 * Nothing that they could say lets a sentinel listen, since that takes a briefing.
 */
#include <string.h>

#include "hs_core.h"

enum { FORMAT = 1, ID_AT = 3, ID_BYTES = HS_SAVED_BYTES - ID_AT };
enum { KNOWN = 1, PAUSED = 2, KEEPS_SAFETY = 4, PRESSED = 8 };

static void describe(const hs_sentinel *sentinel, uint8_t saved[HS_SAVED_BYTES]) {
    const hs_rule *rule = &sentinel->orders.rule;
    saved[0] = FORMAT;
    saved[1] = (uint8_t)rule->mode;
    saved[2] = (uint8_t)(KNOWN * sentinel->orders.known + PAUSED * rule->paused + KEEPS_SAFETY * rule->keeps_safety +
                         PRESSED * hs_presses_pausing(&sentinel->presses));
    memcpy(saved + ID_AT, sentinel->uplink.key.id + HS_ID_BYTES - ID_BYTES, ID_BYTES);
}

void hs_saved_load(hs_sentinel *sentinel) {
    hs_orders *orders = &sentinel->orders;
    uint8_t saved[HS_SAVED_BYTES] = {0};
    describe(sentinel, orders->saved);
    if (!sentinel->board.load || !sentinel->board.load(sentinel->board.context, saved) || saved[0] != FORMAT ||
        saved[1] > HS_MODE_FULL || memcmp(saved + ID_AT, orders->saved + ID_AT, ID_BYTES) != 0) {
        return;
    }
    orders->known = saved[2] & KNOWN;
    orders->rule = (hs_rule){(hs_mode)saved[1], saved[2] & PAUSED, saved[2] & KEEPS_SAFETY};
    if (saved[2] & PRESSED) {
        hs_presses_add(&sentinel->presses, HS_BUTTON_PAUSE, sentinel->now);
    }
    describe(sentinel, orders->saved);
}

void hs_saved_settle(hs_sentinel *sentinel) {
    uint8_t saved[HS_SAVED_BYTES];
    describe(sentinel, saved);
    if (sentinel->board.save && memcmp(saved, sentinel->orders.saved, sizeof saved) != 0) {
        memcpy(sentinel->orders.saved, saved, sizeof saved);
        sentinel->board.save(sentinel->board.context, saved);
    }
}
