/* What the room is shown: the light, notices and lamps. */
#include <string.h>

#include "hs_core.h"

static hs_light light_now(const hs_sentinel *sentinel) {
    const hs_orders *orders = &sentinel->orders;
    if (orders->muted) {
        return HS_LIGHT_MUTED;
    }
    if (sentinel->call.state != HS_CALL_ENDED) {
        return hs_call_is_open(sentinel) ? HS_LIGHT_IN_CALL : HS_LIGHT_RINGING;
    }
    hs_mode wanted = hs_orders_wanted(sentinel);
    if (wanted == HS_MODE_FULL) {
        return HS_LIGHT_LISTENING;
    }
    if (wanted == HS_MODE_SAFETY_ONLY) {
        return orders->rule.paused ? HS_LIGHT_SAFETY_PAUSE : HS_LIGHT_SAFETY_ONLY;
    }
    if (hs_orders_paused(sentinel)) {
        return HS_LIGHT_PAUSED;
    }
    return orders->known && orders->rule.mode == HS_MODE_OFF ? HS_LIGHT_OFF : HS_LIGHT_OFFLINE;
}

static void show_state(hs_sentinel *sentinel) {
    hs_screen *screen = &sentinel->screen;
    hs_time left = sentinel->orders.rule.paused ? hs_max(sentinel->orders.pause_ends - sentinel->now, 0) : 0;
    hs_state state = {
        .light = light_now(sentinel),
        .online = sentinel->orders.briefed && hs_uplink_answered(&sentinel->uplink, sentinel->now),
        .seconds_left = (uint32_t)((left + 999) / 1000),
    };
    if (!screen->shown || state.light != screen->state.light || state.online != screen->state.online ||
        state.seconds_left != screen->state.seconds_left) {
        screen->shown = true;
        screen->state = state;
        sentinel->board.show(sentinel->board.context, &state);
    }
}

void hs_screen_settle(hs_sentinel *sentinel) {
    hs_screen *screen = &sentinel->screen;
    show_state(sentinel);
    if (screen->has_notice && sentinel->now >= screen->notice_ends) {
        screen->has_notice = false;
        sentinel->board.notice(sentinel->board.context, "");
    }
}

void hs_screen_notice(hs_sentinel *sentinel, const hs_notice *notice) {
    hs_screen *screen = &sentinel->screen;
    if (!sentinel->board.notice || (screen->noticed && notice->number == screen->notice_number)) {
        return;
    }
    screen->noticed = true;
    screen->notice_number = notice->number;
    screen->notice_ends = sentinel->now;
    if (notice->length && notice->seconds) {
        char text[HS_LONGEST_NOTICE + 1];
        memcpy(text, notice->text, notice->length);
        text[notice->length] = '\0';
        screen->has_notice = true;
        screen->notice_ends += (hs_time)notice->seconds * 1000;
        sentinel->board.notice(sentinel->board.context, text);
    }
}

void hs_screen_lamps(hs_sentinel *sentinel, const hs_lamps *lamps) {
    hs_screen *screen = &sentinel->screen;
    if (sentinel->board.lamps && (!screen->lit || memcmp(lamps, &screen->lamps, sizeof *lamps) != 0)) {
        screen->lit = true;
        screen->lamps = *lamps;
        sentinel->board.lamps(sentinel->board.context, lamps);
    }
}

const char *hs_light_name(hs_light light) {
    switch (light) {
    case HS_LIGHT_OFFLINE: return "offline";
    case HS_LIGHT_OFF: return "off";
    case HS_LIGHT_PAUSED: return "paused";
    case HS_LIGHT_MUTED: return "muted";
    case HS_LIGHT_SAFETY_PAUSE: return "paused, safety only";
    case HS_LIGHT_SAFETY_ONLY: return "safety only";
    case HS_LIGHT_LISTENING: return "listening";
    case HS_LIGHT_RINGING: return "ringing";
    case HS_LIGHT_IN_CALL: return "in a call";
    }
    return "unknown";
}
