/* The key that an admin pastes into a sentinel. */
#ifndef HS_KEY_H
#define HS_KEY_H

#include <stdbool.h>
#include <stdint.h>

enum { HS_ID_BYTES = 6, HS_KEY_BYTES = 32 };

typedef struct {
    uint8_t id[HS_ID_BYTES];
    uint8_t secret[HS_KEY_BYTES];
    uint8_t engine_public[HS_KEY_BYTES];
} hs_key;

/* Reads a key, whatever its case and wherever copying broke the line. */
bool hs_key_parse(hs_key *key, const char *text);

#endif
