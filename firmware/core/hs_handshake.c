/* The initiator of Noise_NKpsk0_25519_ChaChaPoly_SHA256. The names follow the Noise specification's section 5. */
#include <sodium/crypto_aead_chacha20poly1305.h>
#include <sodium/crypto_hash_sha256.h>
#include <sodium/crypto_scalarmult_curve25519.h>
#include <sodium/utils.h>
#include <string.h>

#include "hs_bytes.h"
#include "hs_sealing.h"

enum { BLOCK_BYTES = 64, INNER_PAD = 0x36, OUTER_PAD = 0x5c, ABILITY_BYTES = 4, PAYLOAD_AT = 2 + HS_KEY_BYTES };

static const char PATTERN[] = "Noise_NKpsk0_25519_ChaChaPoly_SHA256";
static const char PROLOGUE[] = "homesense/1";
static const uint8_t FIRST_NONCE[crypto_aead_chacha20poly1305_ietf_NPUBBYTES] = {0};
static const uint8_t BASE_POINT[HS_KEY_BYTES] = {9};

static void hash_both(uint8_t *digest, const uint8_t *first, size_t first_size, const uint8_t *second, size_t size) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, first, first_size);
    crypto_hash_sha256_update(&state, second, size);
    crypto_hash_sha256_final(&state, digest);
}

/* RFC 2104. ESPHome's libsodium is built without crypto_auth. */
static void hmac(uint8_t *digest, const uint8_t *key, const uint8_t *data, size_t size) {
    uint8_t block[BLOCK_BYTES] = {0};
    memcpy(block, key, HS_KEY_BYTES);
    for (size_t i = 0; i < sizeof block; i++) {
        block[i] ^= INNER_PAD;
    }
    hash_both(digest, block, sizeof block, data, size);
    for (size_t i = 0; i < sizeof block; i++) {
        block[i] ^= INNER_PAD ^ OUTER_PAD;
    }
    hash_both(digest, block, sizeof block, digest, HS_KEY_BYTES);
    sodium_memzero(block, sizeof block);
}

/* The first two outputs. `first` may be the chain itself. */
static void hkdf(uint8_t *first, uint8_t *second, const uint8_t *chain, const uint8_t *material, size_t size) {
    uint8_t key[HS_KEY_BYTES];
    uint8_t input[HS_KEY_BYTES + 1] = {1};
    hmac(key, chain, material, size);
    hmac(first, key, input, 1);
    memcpy(input, first, HS_KEY_BYTES);
    input[HS_KEY_BYTES] = 2;
    hmac(second, key, input, sizeof input);
    sodium_memzero(key, sizeof key);
    sodium_memzero(input, sizeof input);
}

static void mix_hash(hs_noise *noise, const uint8_t *data, size_t size) {
    hash_both(noise->hash, noise->hash, HS_KEY_BYTES, data, size);
}

static void mix_key(hs_noise *noise, uint8_t *key, const uint8_t *material) {
    hkdf(noise->chain, key, noise->chain, material, HS_KEY_BYTES);
}

/* The tokens "e" and then "es" or "ee", which end both messages and leave the payload's key in `key`. */
static bool mix_exchange(hs_noise *noise, uint8_t *key, const uint8_t *e, const uint8_t *ours, const uint8_t *theirs) {
    uint8_t shared[HS_KEY_BYTES];
    if (crypto_scalarmult_curve25519(shared, ours, theirs) != 0) {
        return false;
    }
    mix_hash(noise, e, HS_KEY_BYTES);
    mix_key(noise, key, e);
    mix_key(noise, key, shared);
    sodium_memzero(shared, sizeof shared);
    return true;
}

bool hs_greeting_begin(hs_greeting *greeting, const hs_key *key, const uint8_t boot[HS_BOOT_BYTES],
                       uint32_t abilities) {
    hs_noise *noise = &greeting->noise;
    uint8_t prologue[sizeof PROLOGUE - 1 + HS_ID_BYTES];
    memcpy(prologue, PROLOGUE, sizeof PROLOGUE - 1);
    memcpy(prologue + sizeof PROLOGUE - 1, key->id, HS_ID_BYTES);
    crypto_hash_sha256(noise->hash, (const uint8_t *)PATTERN, sizeof PATTERN - 1);
    memcpy(noise->chain, noise->hash, HS_KEY_BYTES);
    mix_hash(noise, prologue, sizeof prologue);
    mix_hash(noise, key->engine_public, HS_KEY_BYTES);

    /* MixKeyAndHash(psk). Its third output would be a cipher key that the next token replaces unused. */
    uint8_t derived[HS_KEY_BYTES];
    mix_key(noise, derived, key->secret);
    mix_hash(noise, derived, sizeof derived);

    uint8_t *e = greeting->hello + 2;
    uint8_t *payload = greeting->hello + PAYLOAD_AT;
    bool made = crypto_scalarmult_curve25519(e, greeting->ephemeral, BASE_POINT) == 0 &&
                mix_exchange(noise, derived, e, greeting->ephemeral, key->engine_public);
    if (made) {
        uint8_t *cursor = payload + HS_BOOT_BYTES;
        greeting->hello[0] = HS_VERSION;
        greeting->hello[1] = HS_HELLO;
        memcpy(payload, boot, HS_BOOT_BYTES);
        hs_put(&cursor, abilities, ABILITY_BYTES);
        crypto_aead_chacha20poly1305_ietf_encrypt(payload, NULL, payload, HS_BOOT_BYTES + ABILITY_BYTES, noise->hash,
                                                  HS_KEY_BYTES, NULL, FIRST_NONCE, derived);
        mix_hash(noise, payload, HS_HELLO_BYTES - PAYLOAD_AT);
    }
    sodium_memzero(derived, sizeof derived);
    return made;
}

bool hs_greeting_accept(const hs_greeting *greeting, const uint8_t *packet, size_t size, uint8_t *scratch,
                        hs_session *session) {
    if (size < PAYLOAD_AT + ABILITY_BYTES + HS_TAG_BYTES) {
        return false;
    }
    hs_noise noise = greeting->noise;
    uint8_t key[HS_KEY_BYTES];
    const uint8_t *e = packet + 2;
    bool welcome =
        mix_exchange(&noise, key, e, greeting->ephemeral, e) &&
        crypto_aead_chacha20poly1305_ietf_decrypt(scratch, NULL, NULL, packet + PAYLOAD_AT, size - PAYLOAD_AT,
                                                  noise.hash, HS_KEY_BYTES, FIRST_NONCE, key) == 0;
    if (welcome) {
        mix_hash(&noise, packet + PAYLOAD_AT, size - PAYLOAD_AT);
        memset(session, 0, sizeof *session);
        memcpy(session->id, noise.hash, sizeof session->id);
        hkdf(session->outward, session->inward, noise.chain, packet, 0);
    }
    sodium_memzero(&noise, sizeof noise);
    sodium_memzero(key, sizeof key);
    return welcome;
}
