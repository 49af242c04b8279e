/* Packets: the Noise handshake, and the sealed session that follows it. docs/protocol.md gives the bytes. */
#ifndef HS_SEALING_H
#define HS_SEALING_H

#include <stddef.h>

#include "hs_key.h"

enum { HS_VERSION = 1, HS_HELLO = 1, HS_WELCOME = 2, HS_SEALED = 3, HS_KNOCK = 4 };
enum { HS_BOOT_BYTES = 8, HS_HELLO_BYTES = 62, HS_HEADER_BYTES = 14, HS_TAG_BYTES = 16, HS_SESSION_ID_BYTES = 4 };

typedef struct {
    uint8_t chain[HS_KEY_BYTES];
    uint8_t hash[HS_KEY_BYTES];
} hs_noise;

/* A sentinel's half of one handshake. */
typedef struct {
    uint8_t ephemeral[HS_KEY_BYTES];
    hs_noise noise;
    uint8_t hello[HS_HELLO_BYTES];
} hs_greeting;

typedef struct {
    uint8_t id[HS_SESSION_ID_BYTES];
    uint8_t outward[HS_KEY_BYTES];
    uint8_t inward[HS_KEY_BYTES];
    uint64_t sealed;
    uint64_t newest;
    uint64_t seen; /* Bit n is set if the counter n below the newest was opened. */
} hs_session;

/* Makes the hello, from the random bytes already in `ephemeral`. Fails if the engine's key is a low-order point. */
bool hs_greeting_begin(hs_greeting *greeting, const hs_key *key, const uint8_t boot[HS_BOOT_BYTES], uint32_t abilities);

/* Replaces the session if this is the engine's welcome, and otherwise changes nothing. `scratch` has `size` bytes. */
bool hs_greeting_accept(const hs_greeting *greeting, const uint8_t *packet, size_t size, uint8_t *scratch,
                        hs_session *session);

/* Seals, in place, the message at packet + HS_HEADER_BYTES. Returns the packet's size. */
size_t hs_session_seal(hs_session *session, uint8_t *packet, size_t body_size);

/* The size of the message, or 0 if the packet is forged, replayed or another session's. `body` has `size` bytes. */
size_t hs_session_open(hs_session *session, const uint8_t *packet, size_t size, uint8_t *body, uint64_t *counter);

#endif
