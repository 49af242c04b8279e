/* Hands each event to its part, and then settles them all. */
#include <sodium/utils.h>

#include "hs_core.h"

/* The order is the promise: whatever lessens listening, then the light, and only then whatever adds to it. */
static void settle(hs_sentinel *sentinel) {
    if (sentinel->ticked) {
        hs_speaker_settle(sentinel);
        hs_sound_settle(sentinel);
        hs_orders_lower(sentinel);
        hs_call_lower(sentinel);
        hs_talk_settle(sentinel);
        hs_screen_settle(sentinel);
        hs_orders_raise(sentinel);
        hs_call_raise(sentinel);
        hs_hearing_settle(sentinel);
    }
    hs_saved_settle(sentinel);
}

static uint32_t lost_ms(const hs_sentinel *sentinel) {
    return (uint32_t)(sentinel->ring.lost_samples / HS_SAMPLES_PER_MS);
}

static void send_status(hs_sentinel *sentinel, bool leaving) {
    const hs_orders *orders = &sentinel->orders;
    int8_t level = hs_trigger_take_level(&sentinel->hearing.trigger);
    hs_status status = {
        .uptime_ms = (uint64_t)sentinel->now,
        .condition = (uint8_t)(HS_IS_LISTENING * (orders->allowed != HS_MODE_OFF) + HS_IS_LEAVING * leaving +
                               HS_IS_DEAF * hs_hearing_deaf(sentinel) + HS_IS_MUTED * orders->muted),
        .level = (int8_t)(orders->allowed == HS_MODE_FULL ? level : HS_NO_LEVEL),
        .lost_ms = lost_ms(sentinel),
        .revision = orders->revision,
        .chime_number = orders->chime_number,
    };
    if (sentinel->presses.count) {
        status.press_number = sentinel->presses.waiting[0].number;
        status.button = (uint8_t)sentinel->presses.waiting[0].button;
    }
    hs_uplink_send(&sentinel->uplink, hs_write_status(hs_uplink_body(&sentinel->uplink), &status));
}

static void send_pieces(hs_sentinel *sentinel) {
    hs_uplink *uplink = &sentinel->uplink;
    while (hs_uplink_has_room(uplink, sentinel->now)) {
        hs_piece piece;
        hs_slot *slot = hs_ring_due(&sentinel->ring, sentinel->now, &piece);
        if (!slot || !hs_uplink_send(uplink, hs_write_piece(hs_uplink_body(uplink), &piece))) {
            return;
        }
        hs_ring_sent(slot, sentinel->now);
    }
}

void hs_tick(hs_sentinel *sentinel, uint64_t uptime_ms) {
    hs_uplink *uplink = &sentinel->uplink;
    if (sentinel->gone) {
        return;
    }
    sentinel->now = hs_max(sentinel->now, uptime_ms < HS_END_OF_TIME ? (hs_time)uptime_ms : HS_END_OF_TIME);
    sentinel->ticked = true;
    hs_presses_expire(&sentinel->presses, sentinel->now);
    settle(sentinel);
    if (!uplink->connected) {
        return;
    }
    bool answered = hs_uplink_answered(uplink, sentinel->now);
    if (sentinel->presses.count && answered) {
        hs_uplink_ask(uplink, false);
    }
    if (hs_uplink_status_due(uplink, sentinel->now)) {
        send_status(sentinel, false);
    }
    hs_uplink_greet(uplink, sentinel->now);
    if (answered && sentinel->orders.current && sentinel->orders.allowed != HS_MODE_OFF) {
        send_pieces(sentinel);
    }
}

void hs_connected(hs_sentinel *sentinel, bool connected) {
    if (sentinel->gone) {
        return;
    }
    sentinel->uplink.connected = connected;
    hs_uplink_ask(&sentinel->uplink, true);
    hs_orders_doubt(sentinel, false);
    hs_ring_rewind(&sentinel->ring, false);
    settle(sentinel);
}

static void begin_session(hs_sentinel *sentinel) {
    hs_orders_doubt(sentinel, true);
    hs_ring_rewind(&sentinel->ring, true);
    hs_sound_cut(sentinel);
    sentinel->call.fresh_counter = 0;
}

static void open_sealed(hs_sentinel *sentinel, const uint8_t *packet, size_t size) {
    hs_uplink *uplink = &sentinel->uplink;
    hs_message message;
    uint64_t counter = 0;
    size_t length = hs_session_open(&uplink->session, packet, size, uplink->incoming, &counter);
    if (!hs_read_message(&message, uplink->incoming, length)) {
        return;
    }
    switch (message.type) {
    case HS_BRIEFING: hs_orders_obey(sentinel, &message.as.briefing, counter); break;
    case HS_RECEIPT: hs_ring_acknowledge(&sentinel->ring, &message.as.receipt, counter); break;
    case HS_SOUND: hs_sound_take(sentinel, &message.as.sound); break;
    case HS_HUSH: hs_sound_hush(sentinel, message.as.hush); break;
    case HS_NOTICE: hs_screen_notice(sentinel, &message.as.notice); break;
    case HS_LAMPS: hs_screen_lamps(sentinel, &message.as.lamps); break;
    case HS_CALL: hs_call_obey(sentinel, &message.as.call, counter); break;
    case HS_TALK_DOWN: hs_talk_take(sentinel, &message.as.talk); break;
    default: break;
    }
}

void hs_receive(hs_sentinel *sentinel, const uint8_t *packet, size_t size, bool retained) {
    if (sentinel->gone || retained || size < 2 || size > HS_LONGEST_PACKET || packet[0] != HS_VERSION) {
        return;
    }
    if (packet[1] == HS_KNOCK) {
        hs_uplink_ask(&sentinel->uplink, false);
    } else if (packet[1] == HS_WELCOME && hs_uplink_welcome(&sentinel->uplink, packet, size)) {
        begin_session(sentinel);
    } else if (packet[1] == HS_SEALED && sentinel->uplink.in_session) {
        open_sealed(sentinel, packet, size);
    }
    settle(sentinel);
}

void hs_hear(hs_sentinel *sentinel, const int16_t *samples, size_t count, uint32_t age_ms) {
    if (!sentinel->gone) {
        hs_hearing_feed(sentinel, samples, count, age_ms);
    }
}

void hs_flush(hs_sentinel *sentinel) { hs_hearing_break(sentinel); }

size_t hs_speak(hs_sentinel *sentinel, int16_t *samples, size_t most) {
    if (sentinel->gone) {
        return 0;
    }
    size_t count = hs_speaker_pull(sentinel, samples, most);
    settle(sentinel);
    return count;
}

void hs_other_sound(hs_sentinel *sentinel, bool sounding) {
    if (!sentinel->gone) {
        hs_speaker_lend(sentinel, sounding);
        settle(sentinel);
    }
}

void hs_mute(hs_sentinel *sentinel, bool muted) {
    if (!sentinel->gone && muted != sentinel->orders.muted) {
        sentinel->orders.muted = muted;
        hs_uplink_ask(&sentinel->uplink, true);
        settle(sentinel);
    }
}

bool hs_press(hs_sentinel *sentinel, hs_button button) {
    if (sentinel->gone || button < HS_BUTTON_PAUSE || button > HS_BUTTON_CALL) {
        return false;
    }
    if (button == HS_BUTTON_PAUSE) {
        hs_hearing_discard(sentinel);
        if (!hs_orders_paused(sentinel)) {
            hs_sound_cut(sentinel);
        }
    }
    if (button == HS_BUTTON_CALL && hs_call_is_open(sentinel)) {
        hs_call_end(sentinel);
    }
    bool taken = hs_presses_add(&sentinel->presses, button, sentinel->now);
    hs_uplink_ask(&sentinel->uplink, true);
    settle(sentinel);
    return taken;
}

void hs_leave(hs_sentinel *sentinel) {
    if (sentinel->gone) {
        return;
    }
    hs_call_end(sentinel);
    hs_sound_cut(sentinel);
    sentinel->orders.allowed = HS_MODE_OFF;
    hs_hearing_discard(sentinel);
    send_status(sentinel, true);
    hs_connected(sentinel, false);
    sentinel->gone = true;
    sodium_memzero(&sentinel->uplink, sizeof sentinel->uplink);
    sodium_memzero(sentinel->shelf, sizeof sentinel->shelf);
}

bool hs_wants_speaker(const hs_sentinel *sentinel) { return !sentinel->gone && hs_speaker_busy(sentinel); }

bool hs_wants_microphone(const hs_sentinel *sentinel) {
    bool shares = sentinel->abilities & HS_FULL_DUPLEX || !(hs_speaker_busy(sentinel) || sentinel->speaker.other_sound);
    return sentinel->orders.allowed != HS_MODE_OFF && shares;
}

hs_state hs_get_state(const hs_sentinel *sentinel) { return sentinel->screen.state; }

hs_health hs_get_health(const hs_sentinel *sentinel) {
    return (hs_health){
        .ring_ms = hs_ring_length(&sentinel->ring),
        .waiting_ms = (uint32_t)sentinel->ring.used * HS_FRAME_MS,
        .lost_ms = lost_ms(sentinel),
        .presses = sentinel->presses.count,
        .deaf = hs_hearing_deaf(sentinel),
    };
}
