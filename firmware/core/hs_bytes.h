/* Little-endian fields. Each of these moves a cursor, and the caller has checked the room. */
#ifndef HS_BYTES_H
#define HS_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline void hs_put(uint8_t **cursor, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++, value >>= 8) {
        *(*cursor)++ = (uint8_t)value;
    }
}

static inline uint64_t hs_take(const uint8_t **cursor, size_t size) {
    uint64_t value = 0;
    for (size_t i = size; i > 0; i--) {
        value = value << 8 | (*cursor)[i - 1];
    }
    *cursor += size;
    return value;
}

static inline uint8_t hs_take8(const uint8_t **cursor) { return *(*cursor)++; }
static inline uint16_t hs_take16(const uint8_t **cursor) { return (uint16_t)hs_take(cursor, 2); }
static inline uint32_t hs_take32(const uint8_t **cursor) { return (uint32_t)hs_take(cursor, 4); }

#endif
