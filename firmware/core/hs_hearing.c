/* The microphone's samples go to clips, to a call or nowhere. This is the only way in for them. */
#include <string.h>

#include "hs_core.h"

enum {
    ECHO_MS = 300,
    BREAK_MS = 2000,  /* Blocks that lie further apart than any buffer explains are not one sound. */
    DEAF_MS = 120000, /* A live microphone's hiss never stops. */
};

/* NOLINTNEXTLINE(readability-redundant-casting): without them, gcc warns that these are of different enums. */
_Static_assert((int)HS_PRE_ROLL <= (int)HS_SHELF_FRAMES, "the pre-roll lies on the shelf");

static void forget(hs_sentinel *sentinel) {
    hs_hearing *hearing = &sentinel->hearing;
    if (hearing->route == HS_TO_CLIPS) {
        memset(sentinel->shelf, 0, sizeof sentinel->shelf);
    }
    hs_trigger_end(&hearing->trigger);
    memset(hearing->frame, 0, sizeof hearing->frame);
    hearing->filled = 0;
    hearing->unbroken = false;
}

/* Ends any open clip, and wipes the pre-roll. */
void hs_hearing_break(hs_sentinel *sentinel) {
    hs_hearing *hearing = &sentinel->hearing;
    if (hearing->trigger.open) {
        hs_time start = hearing->heard_until - hearing->filled / HS_SAMPLES_PER_MS;
        hs_ring_add(&sentinel->ring, hearing->frame, hearing->filled, start, true);
    }
    forget(sentinel);
}

void hs_hearing_discard(hs_sentinel *sentinel) {
    forget(sentinel);
    hs_trigger_take_level(&sentinel->hearing.trigger);
    hs_ring_clear(&sentinel->ring);
    sentinel->hearing.from = hs_max(sentinel->hearing.from, sentinel->now);
}

static void clip_frame(hs_sentinel *sentinel, hs_time start) {
    hs_hearing *hearing = &sentinel->hearing;
    hs_verdict verdict = hs_trigger_step(&hearing->trigger, hearing->frame);
    if (verdict == HS_FRAME_WITHIN || verdict == HS_FRAME_LAST) {
        hs_ring_add(&sentinel->ring, hearing->frame, HS_FRAME_SAMPLES, start, verdict == HS_FRAME_LAST);
    } else {
        hearing->shelf_at = (uint8_t)((hearing->shelf_at + 1) % HS_SHELF_FRAMES);
        memcpy(sentinel->shelf[hearing->shelf_at], hearing->frame, sizeof hearing->frame);
    }
    for (int back = verdict == HS_FRAME_OPENS ? hearing->trigger.length - 1 : -1; back >= 0; back--) {
        const int16_t *frame = sentinel->shelf[(hearing->shelf_at + HS_SHELF_FRAMES - back) % HS_SHELF_FRAMES];
        hs_ring_add(&sentinel->ring, frame, HS_FRAME_SAMPLES, start - (hs_time)back * HS_FRAME_MS, false);
    }
    if (!hearing->trigger.flat) {
        hearing->silent_ms = 0;
        if (!hearing->level_reported) {
            hearing->level_reported = true;
            hs_uplink_ask(&sentinel->uplink, false);
        }
    }
}

void hs_hearing_feed(hs_sentinel *sentinel, const int16_t *samples, size_t count, uint32_t age_ms) {
    hs_hearing *hearing = &sentinel->hearing;
    hs_time end = sentinel->now - age_ms;
    if (hearing->route == HS_TO_NOWHERE || end <= hearing->from || !count) {
        return;
    }
    /* A board's buffer may still hold what was said before the light came on. */
    uint64_t allowed = (uint64_t)(end - hearing->from) * HS_SAMPLES_PER_MS;
    if (count > allowed) {
        samples += count - (size_t)allowed;
        count = (size_t)allowed;
    }
    hs_time gap = end - (hs_time)(count / HS_SAMPLES_PER_MS) - hearing->heard_until;
    if (gap >= BREAK_MS || end <= hearing->heard_until - BREAK_MS) {
        hs_hearing_break(sentinel);
    }
    hearing->heard_until = end;
    hearing->fed_at = sentinel->now;
    while (count) {
        size_t room = (size_t)HS_FRAME_SAMPLES - hearing->filled;
        size_t part = count < room ? count : room;
        memcpy(hearing->frame + hearing->filled, samples, part * sizeof *samples);
        samples += part;
        count -= part;
        hearing->filled = (uint16_t)((hearing->filled + part) % HS_FRAME_SAMPLES);
        if (hearing->filled) {
            return;
        }
        hs_time start = end - (hs_time)(count / HS_SAMPLES_PER_MS) - HS_FRAME_MS;
        if (hearing->route == HS_TO_TALK) {
            hs_call_send(sentinel, hearing->frame, start, hearing->unbroken);
        } else {
            clip_frame(sentinel, start);
        }
        hearing->unbroken = true;
    }
}

static hs_route route_now(const hs_sentinel *sentinel, bool sounding) {
    if (hs_call_is_open(sentinel)) {
        bool echoes = sounding && !(sentinel->abilities & HS_FULL_DUPLEX);
        return sentinel->call.state == HS_CALL_OPEN && !echoes ? HS_TO_TALK : HS_TO_NOWHERE;
    }
    return sentinel->orders.allowed != HS_MODE_OFF && !sounding ? HS_TO_CLIPS : HS_TO_NOWHERE;
}

void hs_hearing_settle(hs_sentinel *sentinel) {
    hs_hearing *hearing = &sentinel->hearing;
    hs_time now = sentinel->now;
    if (hearing->route == HS_TO_CLIPS) {
        hearing->silent_ms = (uint32_t)hs_min(hearing->silent_ms + (now - hearing->settled_at), DEAF_MS);
        if (hearing->trigger.open && now - hearing->fed_at >= BREAK_MS) {
            hs_hearing_break(sentinel);
        }
    }
    hearing->settled_at = now;

    bool sounding = hs_speaker_busy(sentinel) || sentinel->speaker.other_sound;
    if (sounding || hearing->sounding) {
        hearing->sounded_at = now;
    }
    hearing->sounding = sounding;
    hs_route route = route_now(sentinel, sounding);
    if (route != hearing->route) {
        hs_hearing_break(sentinel);
        hearing->route = route;
        hearing->from = route == HS_TO_CLIPS ? hs_max(now, hearing->sounded_at + ECHO_MS) : now;
    }
}

bool hs_hearing_deaf(const hs_sentinel *sentinel) {
    return sentinel->orders.allowed != HS_MODE_OFF && sentinel->hearing.silent_ms >= DEAF_MS;
}
