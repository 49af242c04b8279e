/* How a sentinel keeps a session with the engine: when to greet, when to report, and how fast to send. */
#ifndef HS_UPLINK_H
#define HS_UPLINK_H

#include "hs_sealing.h"
#include "hs_sentinel.h"
#include "hs_units.h"

/* One boot's sessions. The old session serves until a new one is made, so nothing forged can end it. */
typedef struct {
    const hs_callbacks *board;
    hs_key key;
    uint32_t abilities;
    uint8_t boot[HS_BOOT_BYTES];
    hs_session session;
    hs_greeting greeting;
    hs_time greeting_since, greeting_made, greeted, reported, unanswered_since, refilled;
    uint32_t allowance;
    bool connected, booted, in_session, greets, unanswered, asked, urgent;
    uint8_t outgoing[HS_LONGEST_PACKET];
    uint8_t incoming[HS_LONGEST_PACKET];
} hs_uplink;

/* Its key is parsed into it beforehand. */
void hs_uplink_start(hs_uplink *uplink, const hs_callbacks *board, uint32_t abilities);

/* Whether the engine seems to be there. */
bool hs_uplink_answered(const hs_uplink *uplink, hs_time now);

/* Whether this welcome began a new session. */
bool hs_uplink_welcome(hs_uplink *uplink, const uint8_t *packet, size_t size);

/* The engine answered a status. */
void hs_uplink_briefed(hs_uplink *uplink);

/* Brings the next status forward: to now if it is urgent, and otherwise to 250 ms after the last. */
void hs_uplink_ask(hs_uplink *uplink, bool urgent);

/* Whether to send a status now. If so, it counts as sent. */
bool hs_uplink_status_due(hs_uplink *uplink, hs_time now);

/* Sends a hello, if the engine is silent and one is due. */
void hs_uplink_greet(hs_uplink *uplink, hs_time now);

/* Whether the pace allows a piece now. */
bool hs_uplink_has_room(hs_uplink *uplink, hs_time now);

/* Write a message here, and then seal and publish it. Returns whether the board took it. */
static inline uint8_t *hs_uplink_body(hs_uplink *uplink) { return uplink->outgoing + HS_HEADER_BYTES; }
bool hs_uplink_send(hs_uplink *uplink, size_t body_size);

#endif
