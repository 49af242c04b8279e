/* The rig's engine. It shares no code with the core, and its HMAC is libsodium's own. */
#include <sodium.h>
#include <string.h>

#include "rig.h"

enum { KEY = 32, HEADER = 14, TAG = 16, LOGGED = 4096 };

static message logged[LOGGED];
static uint8_t chain[KEY], hash[KEY], cipher_key[KEY];
static const uint8_t ZEROS[12];

static void put(uint8_t **at, uint64_t value, size_t size) {
    for (; size; size--, value >>= 8) {
        *(*at)++ = (uint8_t)value;
    }
}

static uint64_t number_at(const uint8_t *bytes, size_t size) {
    return size ? bytes[0] | number_at(bytes + 1, size - 1) << 8 : 0;
}

uint64_t field(const message *sent, size_t at, size_t size) {
    CHECK(at + size <= sent->size);
    return number_at(sent->body + at, size);
}

size_t count(uint8_t type) {
    size_t found = 0;
    CHECK(rig.sent <= LOGGED);
    for (size_t i = 0; i < rig.sent; i++) {
        found += logged[i].body[0] == type;
    }
    return found;
}

const message *nth(uint8_t type, size_t n) {
    CHECK(n < count(type));
    const message *found = logged;
    while (found->body[0] != type || n--) {
        found++;
    }
    return found;
}

const message *last(uint8_t type) { return nth(type, count(type) - 1); }

static void mix_hash(const uint8_t *data, size_t size) {
    uint8_t both[KEY + HS_LONGEST_PACKET];
    memcpy(both, hash, KEY);
    memcpy(both + KEY, data, size);
    crypto_hash_sha256(hash, both, KEY + size);
}

static void mix_key(const uint8_t *material, size_t size) {
    uint8_t key[KEY], first[KEY + 1];
    crypto_auth_hmacsha256(key, material, size, chain);
    crypto_auth_hmacsha256(chain, (const uint8_t *)"\1", 1, key);
    memcpy(first, chain, KEY);
    first[KEY] = 2;
    crypto_auth_hmacsha256(cipher_key, first, sizeof first, key);
}

static void mix_exchange(const uint8_t *e, const uint8_t *ours, const uint8_t *theirs) {
    uint8_t shared[KEY];
    CHECK(crypto_scalarmult(shared, ours, theirs) == 0);
    mix_hash(e, KEY);
    mix_key(e, KEY);
    mix_key(shared, KEY);
}

size_t make_welcome(uint8_t *packet, size_t payload_size) {
    uint8_t secrets[3 * KEY], engine_public[KEY], payload[HS_LONGEST_PACKET] = {0};
    for (size_t i = 0; i < sizeof secrets; i++) {
        secrets[i] = (uint8_t)i;
    }
    const uint8_t *identity = secrets, *psk = secrets + KEY, *ephemeral = secrets + 2 * KEY;
    crypto_scalarmult_base(engine_public, identity);
    crypto_hash_sha256(hash, (const uint8_t *)"Noise_NKpsk0_25519_ChaChaPoly_SHA256", 36);
    memcpy(chain, hash, KEY);
    mix_hash((const uint8_t *)"homesense/1\x01\x23\x45\x67\x89\xab", 17);
    mix_hash(engine_public, KEY);
    mix_key(psk, KEY);
    mix_hash(cipher_key, KEY);
    mix_exchange(rig.hello + 2, identity, rig.hello + 2);
    CHECK(!crypto_aead_chacha20poly1305_ietf_decrypt(payload, NULL, NULL, rig.hello + 34, 28, hash, KEY, ZEROS,
                                                     cipher_key));
    mix_hash(rig.hello + 34, 28);

    memcpy(packet, "\1\2", 2);
    crypto_scalarmult_base(packet + 2, ephemeral);
    mix_exchange(packet + 2, ephemeral, rig.hello + 2);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet + 34, NULL, payload, payload_size, hash, KEY, NULL, ZEROS,
                                              cipher_key);
    mix_hash(packet + 34, payload_size + TAG);
    mix_key(ZEROS, 0);
    if (!rig.in_session || memcmp(rig.session, hash, sizeof rig.session)) {
        rig.counter = rig.next_up = 0;
    }
    memcpy(rig.session, hash, sizeof rig.session);
    memcpy(rig.up_key, chain, KEY);
    memcpy(rig.down_key, cipher_key, KEY);
    rig.in_session = true;
    return 34 + payload_size + TAG;
}

static void note(const message *sent) {
    if (sent->body[0] == STATUS) {
        rig.owes_briefing = true;
        if (rig.answers_presses && field(sent, 23, 4)) {
            rig.press_number = (uint32_t)field(sent, 23, 4);
        }
    } else if (sent->body[0] == PIECE) {
        CHECK(rig.state.light >= HS_LIGHT_SAFETY_PAUSE);
        CHECK(field(sent, 18, 2) < 1000 && (sent->size == 20 + 2 * FRAME || field(sent, 1, 1) == 1));
        if (field(sent, 18, 2) == 0 && rig.clip != field(sent, 14, 4) && (rig.clip_whole || !rig.owes_receipt)) {
            rig.clip = (uint32_t)field(sent, 14, 4);
            rig.clip_pieces = 0;
            rig.clip_whole = false;
        }
        if (field(sent, 14, 4) == rig.clip && field(sent, 18, 2) == rig.clip_pieces) {
            rig.clip_pieces++;
            rig.clip_whole = field(sent, 1, 1);
        }
        rig.owes_receipt = true;
    } else if (sent->body[0] == TALK) {
        CHECK(rig.state.light == HS_LIGHT_IN_CALL);
    }
}

bool engine_take(const uint8_t *packet, size_t size) {
    CHECK(size <= HS_LONGEST_PACKET && packet[0] == 1);
    if (packet[1] == 1) {
        CHECK(size == sizeof rig.hello);
        memcpy(rig.hello, packet, size);
        rig.hellos++;
        rig.owes_welcome = true;
    } else if (rig.in_session && !memcmp(packet + 2, rig.session, sizeof rig.session)) {
        message *sent = &logged[rig.sent++ % LOGGED];
        uint8_t nonce[12] = {0};
        memcpy(nonce + 4, packet + 6, 8);
        CHECK(number_at(packet + 6, 8) >= rig.next_up); /* No nonce is ever used twice. */
        rig.next_up = number_at(packet + 6, 8) + 1;
        CHECK(!crypto_aead_chacha20poly1305_ietf_decrypt(sent->body, NULL, NULL, packet + HEADER, size - HEADER, packet,
                                                         HEADER, nonce, rig.up_key));
        sent->size = size - HEADER - TAG;
        sent->at = rig.now;
        note(sent);
    }
    return true;
}

void engine_answer(void) {
    if (rig.owes_briefing && rig.briefs) {
        brief();
    } else if (rig.owes_welcome && rig.welcomes) {
        uint8_t packet[HS_LONGEST_PACKET];
        hs_receive(rig.sentinel, packet, make_welcome(packet, 4), false);
    }
    if (rig.owes_receipt && rig.acknowledges) {
        receipt(rig.clip_whole, rig.clip, (uint16_t)rig.clip_pieces, 0);
    }
    rig.owes_welcome = rig.owes_briefing = rig.owes_receipt = false;
}

size_t seal(uint8_t *packet, const uint8_t *body, size_t size) {
    uint8_t nonce[12] = {0}, *at = packet + 6;
    memcpy(packet, "\1\3", 2);
    memcpy(packet + 2, rig.session, sizeof rig.session);
    put(&at, rig.counter++, 8);
    memcpy(nonce + 4, packet + 6, 8);
    crypto_aead_chacha20poly1305_ietf_encrypt(at, NULL, body, size, packet, HEADER, NULL, nonce, rig.down_key);
    return HEADER + size + TAG;
}

void tell(const uint8_t *body, size_t size) {
    uint8_t packet[2 * HS_LONGEST_PACKET];
    hs_receive(rig.sentinel, packet, seal(packet, body, size), false);
}

/* Each field is a value and its size. The samples follow them. */
static void tell_fields(const uint64_t fields[][2], int16_t value, size_t samples) {
    uint8_t body[HS_LONGEST_PACKET], *at = body;
    for (; (*fields)[1]; fields++) {
        put(&at, (*fields)[0], (size_t)(*fields)[1]);
    }
    while (samples--) {
        put(&at, (uint16_t)value, 2);
    }
    tell(body, (size_t)(at - body));
}
#define FIELDS(...) ((const uint64_t[][2]){__VA_ARGS__, {0, 0}})

void brief(void) {
    tell_fields(FIELDS({0x81, 1}, {rig.flags, 1}, {rig.revision, 4}, {rig.mode, 1}, {rig.seconds_left, 4}, {0, 8},
                       {rig.press_number, 4}, {rig.chime_number, 4}, {rig.chime, 1}),
                0, 0);
}

void order(uint8_t flags, uint8_t mode) {
    rig.flags = ORDERED | flags;
    rig.mode = mode;
    rig.revision++;
    brief();
}

void receipt(uint8_t fate, uint32_t clip, uint16_t missing, uint32_t later) {
    tell_fields(FIELDS({0x82, 1}, {fate, 1}, {clip, 4}, {missing, 2}, {later, 4}), 0, 0);
}

void sound(uint32_t stream, uint16_t index, bool is_last, int16_t value, size_t samples) {
    tell_fields(FIELDS({0x90, 1}, {is_last, 1}, {stream, 4}, {index, 2}), value, samples);
}

void talk(uint32_t number, uint32_t sequence, int16_t value) {
    tell_fields(FIELDS({0xA1, 1}, {number, 4}, {sequence, 4}), value, FRAME);
}

void call(uint8_t state, uint32_t number) { tell_fields(FIELDS({0xA0, 1}, {state, 1}, {number, 4}), 0, 0); }
