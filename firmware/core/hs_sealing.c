#include "hs_sealing.h"

#include <sodium/crypto_aead_chacha20poly1305.h>
#include <string.h>

#include "hs_bytes.h"

enum { NONCE_BYTES = 12, COUNTER_BYTES = 8, COUNTER_AT = 2 + HS_SESSION_ID_BYTES, REPLAY_WINDOW = 64 };

static void nonce_of(uint8_t nonce[NONCE_BYTES], const uint8_t *packet) {
    memset(nonce, 0, NONCE_BYTES - COUNTER_BYTES);
    memcpy(nonce + NONCE_BYTES - COUNTER_BYTES, packet + COUNTER_AT, COUNTER_BYTES);
}

size_t hs_session_seal(hs_session *session, uint8_t *packet, size_t body_size) {
    uint8_t nonce[NONCE_BYTES];
    uint8_t *body = packet + COUNTER_AT;
    packet[0] = HS_VERSION;
    packet[1] = HS_SEALED;
    memcpy(packet + 2, session->id, HS_SESSION_ID_BYTES);
    hs_put(&body, session->sealed++, COUNTER_BYTES);
    nonce_of(nonce, packet);
    crypto_aead_chacha20poly1305_ietf_encrypt(body, NULL, body, body_size, packet, HS_HEADER_BYTES, NULL, nonce,
                                              session->outward);
    return HS_HEADER_BYTES + body_size + HS_TAG_BYTES;
}

static bool is_fresh(const hs_session *session, uint64_t counter) {
    if (counter > session->newest) {
        return counter != UINT64_MAX; /* Noise reserves it. */
    }
    uint64_t behind = session->newest - counter;
    return behind < REPLAY_WINDOW && !(session->seen >> behind & 1);
}

size_t hs_session_open(hs_session *session, const uint8_t *packet, size_t size, uint8_t *body, uint64_t *counter) {
    if (size <= HS_HEADER_BYTES + HS_TAG_BYTES || memcmp(packet + 2, session->id, HS_SESSION_ID_BYTES) != 0) {
        return 0;
    }
    uint8_t nonce[NONCE_BYTES];
    const uint8_t *sealed = packet + COUNTER_AT;
    *counter = hs_take(&sealed, COUNTER_BYTES);
    nonce_of(nonce, packet);
    if (!is_fresh(session, *counter) ||
        crypto_aead_chacha20poly1305_ietf_decrypt(body, NULL, NULL, sealed, size - HS_HEADER_BYTES, packet,
                                                  HS_HEADER_BYTES, nonce, session->inward) != 0) {
        return 0;
    }
    if (*counter > session->newest) {
        uint64_t ahead = *counter - session->newest;
        session->seen = ahead < REPLAY_WINDOW ? session->seen << ahead : 0;
        session->newest = *counter;
    }
    session->seen |= UINT64_C(1) << (session->newest - *counter);
    return size - HS_HEADER_BYTES - HS_TAG_BYTES;
}
