/* The chimes, made a sample at a time. */
#ifndef HS_TUNES_H
#define HS_TUNES_H

#include <stddef.h>
#include <stdint.h>

/* The first four have the numbers that a briefing gives them. */
typedef enum {
    HS_CHIME_PAUSED = 1,
    HS_CHIME_FORGOTTEN = 2,
    HS_CHIME_CONFIRMED = 3,
    HS_CHIME_RESUMED = 4,
    HS_CHIME_RINGING = 5,
    HS_CHIME_CALL_OPENS = 6,
    HS_CHIME_CALL_ENDS = 7,
} hs_chime;

size_t hs_tune_length(hs_chime chime);
int16_t hs_tune_sample(hs_chime chime, size_t at);

#endif
