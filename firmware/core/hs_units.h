/* The units that every part counts in. */
#ifndef HS_UNITS_H
#define HS_UNITS_H

#include <stdint.h>

enum {
    HS_SAMPLES_PER_MS = 16,
    HS_FRAME_MS = 30,
    HS_FRAME_SAMPLES = 480, /* Of the trigger's step, a piece, and a frame of talk */
    HS_MOST_PIECES = 1000,
};

/* Milliseconds of uptime. Signed, so that "long ago" can be subtracted like any other time. */
typedef int64_t hs_time;
#define HS_LONG_AGO (INT64_MIN / 4)
#define HS_END_OF_TIME (INT64_MAX / 64)

static inline int64_t hs_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t hs_max(int64_t a, int64_t b) { return a > b ? a : b; }

#endif
