/* The adaptive trigger: which frames of a microphone's audio are worth sending. It keeps no audio, and has no clock. */
#ifndef HS_TRIGGER_H
#define HS_TRIGGER_H

#include <stdbool.h>

#include "hs_units.h"

/* In frames. */
enum {
    HS_PRE_ROLL = 16,      /* Holds a soft first syllable that did not itself trigger. */
    HS_FLOOR_MEMORY = 167, /* 5 s: even unbroken speech dips to the background that often, and a fan never does. */
    HS_DIP_MEMORY = 16,
    HS_SMOOTHING = 4,
};

typedef int32_t hs_level; /* In 65,536ths of a dB below full scale */

typedef enum {
    HS_FRAME_IDLE,   /* In no clip, but the newest of the pre-roll */
    HS_FRAME_OPENS,  /* The newest of the pre-roll, all of which now begins a clip */
    HS_FRAME_WITHIN, /* The open clip's next, or the first after a cut */
    HS_FRAME_LAST,
} hs_verdict;

/* All zeros is a new one. */
typedef struct {
    uint64_t energies[HS_SMOOTHING];
    int64_t level_sum;
    hs_level background[HS_FLOOR_MEMORY];
    hs_level recent[HS_DIP_MEMORY];
    uint32_t level_count;
    uint16_t length; /* Of the open clip, or else of the pre-roll */
    uint8_t energy_at, energy_count, background_at, background_count, recent_at, loud, quiet;
    bool open;
    bool flat; /* Whether the last frame's samples were all the same, as a dead or muted microphone's are */
} hs_trigger;

hs_verdict hs_trigger_step(hs_trigger *trigger, const int16_t frame[HS_FRAME_SAMPLES]);

/* Forgets the open clip and the pre-roll. The floor stays for when audio returns. */
void hs_trigger_end(hs_trigger *trigger);

/* The mean level in dBFS since this was last asked, or -128 if there was no signal. */
int8_t hs_trigger_take_level(hs_trigger *trigger);

#endif
