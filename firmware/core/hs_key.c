#include "hs_key.h"

#include <sodium/crypto_hash_sha256.h>
#include <sodium/utils.h>
#include <string.h>

enum { BODY_BYTES = HS_ID_BYTES + 2 * HS_KEY_BYTES, CHECKSUM_BYTES = 5 };

static int next_letter(const char **text) {
    while (**text == ' ' || (**text >= '\t' && **text <= '\r')) {
        (*text)++;
    }
    int letter = (unsigned char)**text;
    if (letter) {
        (*text)++;
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool read_base32(uint8_t *bytes, size_t size, const char *text) {
    uint32_t bits = 0;
    unsigned held = 0;
    for (size_t at = 0; at < size;) {
        int letter = next_letter(&text);
        if (letter >= 'a' && letter <= 'z') {
            bits = bits << 5 | (uint32_t)(letter - 'a');
        } else if (letter >= '2' && letter <= '7') {
            bits = bits << 5 | (uint32_t)(letter - '2' + 26);
        } else {
            return false;
        }
        held += 5;
        if (held >= 8) {
            held -= 8;
            bytes[at++] = (uint8_t)(bits >> held);
        }
    }
    return next_letter(&text) == 0;
}

bool hs_key_parse(hs_key *key, const char *text) {
    for (const char *prefix = "hs1-"; *prefix; prefix++) {
        if (next_letter(&text) != *prefix) {
            return false;
        }
    }
    uint8_t raw[BODY_BYTES + CHECKSUM_BYTES];
    uint8_t digest[crypto_hash_sha256_BYTES];
    bool sound = read_base32(raw, sizeof raw, text);
    if (sound) {
        crypto_hash_sha256(digest, raw, BODY_BYTES);
        sound = memcmp(digest, raw + BODY_BYTES, CHECKSUM_BYTES) == 0;
    }
    if (sound) {
        memcpy(key->id, raw, HS_ID_BYTES);
        memcpy(key->secret, raw + HS_ID_BYTES, HS_KEY_BYTES);
        memcpy(key->engine_public, raw + HS_ID_BYTES + HS_KEY_BYTES, HS_KEY_BYTES);
    }
    sodium_memzero(raw, sizeof raw);
    return sound;
}
