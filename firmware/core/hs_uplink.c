#include "hs_uplink.h"

#include <sodium/utils.h>

enum {
    STATUS_MS = 5000,
    RETRY_MS = 250,
    STALLED_MS = 1500, /* Six statuses in a row are not lost by chance. */
    LONGEST_RETRY_MS = 5000,
    GREETING_MS = 30000, /* An ephemeral key should not lie about for as long as an outage lasts. */
    BURST = 8,           /* A quarter of what the protocol allows, as a board's network stack queues them in its RAM. */
};

void hs_uplink_start(hs_uplink *uplink, const hs_callbacks *board, uint32_t abilities) {
    uplink->board = board;
    uplink->abilities = abilities;
    uplink->reported = uplink->refilled = HS_LONG_AGO;
}

bool hs_uplink_answered(const hs_uplink *uplink, hs_time now) {
    return uplink->connected && uplink->in_session &&
           !(uplink->unanswered && now - uplink->unanswered_since >= STALLED_MS);
}

void hs_uplink_briefed(hs_uplink *uplink) {
    uplink->unanswered = uplink->greets = false;
    sodium_memzero(&uplink->greeting, sizeof uplink->greeting);
}

bool hs_uplink_welcome(hs_uplink *uplink, const uint8_t *packet, size_t size) {
    if (!uplink->greets || !hs_greeting_accept(&uplink->greeting, packet, size, uplink->incoming, &uplink->session)) {
        return false;
    }
    uplink->in_session = uplink->urgent = true;
    hs_uplink_briefed(uplink);
    return true;
}

void hs_uplink_ask(hs_uplink *uplink, bool urgent) {
    uplink->asked = true;
    uplink->urgent = uplink->urgent || urgent;
}

bool hs_uplink_status_due(hs_uplink *uplink, hs_time now) {
    hs_time wait = STATUS_MS;
    if (uplink->asked) {
        wait = RETRY_MS;
    } else if (uplink->unanswered) {
        wait = hs_uplink_answered(uplink, now) ? RETRY_MS : LONGEST_RETRY_MS;
    }
    if (!uplink->in_session || (now - uplink->reported < wait && !uplink->urgent)) {
        return false;
    }
    uplink->reported = now;
    uplink->asked = uplink->urgent = false;
    if (!uplink->unanswered) {
        uplink->unanswered = true;
        uplink->unanswered_since = now;
    }
    return true;
}

static bool make_hello(hs_uplink *uplink) {
    const hs_callbacks *board = uplink->board;
    if (!uplink->booted) {
        board->random(board->context, uplink->boot, sizeof uplink->boot);
        uplink->booted = true;
    }
    board->random(board->context, uplink->greeting.ephemeral, sizeof uplink->greeting.ephemeral);
    return hs_greeting_begin(&uplink->greeting, &uplink->key, uplink->boot, uplink->abilities);
}

void hs_uplink_greet(hs_uplink *uplink, hs_time now) {
    if (hs_uplink_answered(uplink, now)) {
        return;
    }
    if (!uplink->greets) {
        uplink->greets = true;
        uplink->greeting_since = now;
        uplink->greeted = uplink->greeting_made = HS_LONG_AGO;
    }
    /* Each wait is half as long as the silence so far. */
    hs_time wait = hs_min(hs_max((now - uplink->greeting_since) / 2, RETRY_MS), LONGEST_RETRY_MS);
    if (now - uplink->greeted < (uplink->asked ? RETRY_MS : wait)) {
        return;
    }
    uplink->greeted = now;
    uplink->asked = uplink->asked && uplink->in_session;
    if (now - uplink->greeting_made >= GREETING_MS) {
        if (!make_hello(uplink)) {
            return;
        }
        uplink->greeting_made = now;
    }
    uplink->board->publish(uplink->board->context, uplink->greeting.hello, sizeof uplink->greeting.hello);
}

bool hs_uplink_has_room(hs_uplink *uplink, hs_time now) {
    uplink->allowance = (uint32_t)hs_min(uplink->allowance + (now - uplink->refilled), BURST); /* One a millisecond */
    uplink->refilled = now;
    return uplink->allowance > 0;
}

bool hs_uplink_send(hs_uplink *uplink, size_t body_size) {
    if (!uplink->connected || !uplink->in_session) {
        return false;
    }
    uplink->allowance -= uplink->allowance > 0;
    size_t size = hs_session_seal(&uplink->session, uplink->outgoing, body_size);
    return uplink->board->publish(uplink->board->context, uplink->outgoing, size);
}
