/* Whether a call is open. It opens only after the light and the chime, and anything in doubt ends it. */
#include <string.h>

#include "hs_core.h"

enum { ABANDONED_MS = 2000, RING_MS = 3000 };

static void report(hs_sentinel *sentinel, hs_call_state state, uint32_t number) {
    hs_uplink *uplink = &sentinel->uplink;
    hs_uplink_send(uplink, hs_write_calling(hs_uplink_body(uplink), state, number));
}

static bool has_ended(const hs_call *call, uint32_t number) {
    for (size_t place = 0; place < HS_REMEMBERED_CALLS; place++) {
        if (call->ended[place] == number) {
            return true;
        }
    }
    return false;
}

static void refuse(hs_sentinel *sentinel, uint32_t number) {
    hs_call *call = &sentinel->call;
    if (!has_ended(call, number)) {
        memmove(call->ended + 1, call->ended, sizeof call->ended - sizeof *call->ended);
        call->ended[0] = number;
    }
    report(sentinel, HS_CALL_ENDED, number);
}

static bool is_permitted(const hs_sentinel *sentinel) {
    return (sentinel->abilities & HS_TAKES_CALLS) && sentinel->orders.current && !hs_orders_paused(sentinel) &&
           hs_orders_wanted(sentinel) != HS_MODE_OFF;
}

void hs_call_end(hs_sentinel *sentinel) {
    hs_call *call = &sentinel->call;
    if (call->state == HS_CALL_ENDED) {
        return;
    }
    hs_speaker_withdraw(sentinel, HS_CHIME_RINGING);
    hs_speaker_withdraw(sentinel, HS_CHIME_CALL_OPENS);
    if (hs_call_is_open(sentinel)) {
        hs_speaker_chime(sentinel, HS_CHIME_CALL_ENDS);
    }
    call->state = HS_CALL_ENDED;
    call->owed = false;
    refuse(sentinel, call->number);
}

void hs_call_obey(hs_sentinel *sentinel, const hs_call_order *order, uint64_t counter) {
    hs_call *call = &sentinel->call;
    if (counter < call->fresh_counter) {
        return;
    }
    call->fresh_counter = counter + 1;
    if (call->state == HS_CALL_ENDED && order->state != HS_CALL_ENDED && is_permitted(sentinel) &&
        !has_ended(call, order->call)) {
        call->number = order->call;
        call->state = HS_CALL_RINGING;
        call->rang_at = HS_LONG_AGO;
    }
    if (call->state == HS_CALL_ENDED || call->number != order->call) {
        refuse(sentinel, order->call);
        return;
    }
    call->ordered_at = sentinel->now;
    call->owed = true;
    if (order->state == HS_CALL_ENDED) {
        hs_call_end(sentinel);
    } else if (order->state == HS_CALL_OPENING && call->state == HS_CALL_RINGING) {
        call->state = HS_CALL_OPENING;
        hs_sound_cut(sentinel);
        hs_speaker_withdraw(sentinel, HS_CHIME_RINGING);
        hs_speaker_chime(sentinel, HS_CHIME_CALL_OPENS);
    }
}

void hs_call_lower(hs_sentinel *sentinel) {
    if (!is_permitted(sentinel) || sentinel->now - sentinel->call.ordered_at >= ABANDONED_MS) {
        hs_call_end(sentinel);
    }
}

void hs_call_raise(hs_sentinel *sentinel) {
    hs_call *call = &sentinel->call;
    if (call->state == HS_CALL_RINGING && sentinel->now - call->rang_at >= RING_MS && !sentinel->sound.stream) {
        call->rang_at = sentinel->now;
        hs_speaker_chime(sentinel, HS_CHIME_RINGING);
    }
    if (call->state == HS_CALL_OPENING && !hs_speaker_chiming(sentinel)) {
        call->state = HS_CALL_OPEN;
        call->opened_at = sentinel->now;
        call->sequence = 0;
        call->owed = true;
    }
    if (call->owed) {
        call->owed = false;
        report(sentinel, call->state, call->number);
    }
}

void hs_call_send(hs_sentinel *sentinel, const int16_t *frame, hs_time start, bool unbroken) {
    hs_call *call = &sentinel->call;
    hs_uplink *uplink = &sentinel->uplink;
    if (!unbroken) {
        call->sequence = (uint32_t)hs_max(call->sequence, (start - call->opened_at) / HS_FRAME_MS);
    }
    /* The route already says as much. This asks what the board was really told to show. */
    if (sentinel->screen.state.light == HS_LIGHT_IN_CALL) {
        hs_uplink_send(uplink, hs_write_talk(hs_uplink_body(uplink), call->number, call->sequence, frame));
    }
    call->sequence++;
}
