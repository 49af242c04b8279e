/* The rules of addon/homesense/sentinels/trigger.py, in integers. The tests hold the two to the same clips. */
#include "hs_trigger.h"

#include <stddef.h>

/* Lengths are in frames, and levels in dB. */
enum {
    DB = 65536,
    HANGOVER = 23,         /* Longer than the gaps inside a sentence. */
    CUT_AT_A_GAP = 667,    /* From 20 s a clip ends at the first deep gap between words, */
    CUT_AT_A_DIP = 867,    /* and from 26 s at any gap or any dip between syllables: */
    DIP_DEPTH = 15 * DB,   /* a frame this far below the loudest of the last half second. */
    OPEN_MARGIN = 9 * DB,  /* Steady noise strays about 4 dB above its own minimum. */
    OPEN_FRAMES = 2,       /* So a click does not trigger, */
    BANG_MARGIN = 20 * DB, /* though a knock does. */
    HOLD_MARGIN = 5 * DB,
    LOWEST_FLOOR = -78 * DB,        /* Under any real microphone's own hiss. */
    HIGHEST_FIRST_FLOOR = -45 * DB, /* Anything louder at the start may be speech rather than background. */
    SILENCE = -120 * DB,
    RUMBLE_TAPS = 49, /* Taking away a 3 ms average removes what is under 200 Hz, where draughts and hum swell. */
    FLAT_RUN = 16,    /* So many equal samples at a frame's edge mean that a mute began or ended in it. */
    DB_PER_DOUBLING = 197283, /* 10 log10(2) */
    FULL_SCALE = 9860395,     /* 10 log10 of the energy below for a power of 1: 431 (49 * 32768)^2 */
};

/* The sum of squares without the rumble, each sample being RUMBLE_TAPS times too large. */
static uint64_t energy_of(const int16_t *frame) {
    int32_t window = 0;
    uint64_t energy = 0;
    for (size_t i = 0; i < RUMBLE_TAPS; i++) {
        window += frame[i];
    }
    for (size_t i = RUMBLE_TAPS; i < HS_FRAME_SAMPLES; i++) {
        window += frame[i] - frame[i - RUMBLE_TAPS];
        int32_t voice = RUMBLE_TAPS * frame[i - RUMBLE_TAPS / 2] - window;
        energy += (uint64_t)((int64_t)voice * voice);
    }
    return energy;
}

/* Squaring a number between 1 and 2 doubles its logarithm, which brings up the next binary digit. */
static hs_level level_of(uint64_t energy) {
    if (!energy) {
        return SILENCE;
    }
    int64_t doublings = 63;
    for (; !(energy >> 63); energy <<= 1) {
        doublings--;
    }
    uint64_t mantissa = energy >> 33; /* 1.0 is 2^30. */
    for (int digit = 0; digit < 16; digit++) {
        mantissa = mantissa * mantissa >> 30;
        doublings = 2 * doublings + (int64_t)(mantissa >> 31);
        mantissa >>= mantissa >> 31;
    }
    return (hs_level)hs_max((doublings * DB_PER_DOUBLING >> 16) - FULL_SCALE, SILENCE);
}

static bool is_flat(const int16_t *samples, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (samples[i] != samples[0]) {
            return false;
        }
    }
    return true;
}

static void note_background(hs_trigger *trigger, hs_level level) {
    trigger->background[trigger->background_at] = level;
    trigger->background_at = (uint8_t)((trigger->background_at + 1) % HS_FLOOR_MEMORY);
    trigger->background_count = (uint8_t)hs_min(trigger->background_count + 1, HS_FLOOR_MEMORY);
}

static void learn(hs_trigger *trigger, uint64_t energy, hs_level level) {
    uint64_t sum = 0;
    trigger->energies[trigger->energy_at] = energy;
    trigger->energy_at = (uint8_t)((trigger->energy_at + 1) % HS_SMOOTHING);
    trigger->energy_count = (uint8_t)hs_min(trigger->energy_count + 1, HS_SMOOTHING);
    for (size_t i = 0; i < HS_SMOOTHING; i++) {
        sum += trigger->energies[i];
    }
    note_background(trigger, level_of(sum / trigger->energy_count));
    trigger->level_sum += level;
    trigger->level_count++;
}

/* Learns from a frame, and returns how far above the floor it is. */
static hs_level measure(hs_trigger *trigger, const int16_t *frame) {
    uint64_t energy = energy_of(frame);
    hs_level level = level_of(energy);
    trigger->recent_at = (uint8_t)((trigger->recent_at + 1) % HS_DIP_MEMORY);
    trigger->recent[trigger->recent_at] = level;
    if (!trigger->background_count) {
        note_background(trigger, (hs_level)hs_min(level, HIGHEST_FIRST_FLOOR));
    }
    trigger->flat = is_flat(frame, HS_FRAME_SAMPLES);
    /* Zeros say nothing of the room. Learning from them would make its hum a clip after each unmute. */
    if (!is_flat(frame, FLAT_RUN) && !is_flat(frame + HS_FRAME_SAMPLES - FLAT_RUN, FLAT_RUN)) {
        learn(trigger, energy, level);
    }
    int64_t lowest = trigger->background[0];
    for (size_t i = 1; i < trigger->background_count; i++) {
        lowest = hs_min(lowest, trigger->background[i]);
    }
    return level - (hs_level)hs_max(lowest, LOWEST_FLOOR);
}

static bool is_cut(const hs_trigger *trigger) {
    bool gap = trigger->quiet >= HS_SMOOTHING;
    bool dip = false;
    for (size_t i = 0; i < HS_DIP_MEMORY; i++) {
        dip = dip || trigger->recent[trigger->recent_at] <= trigger->recent[i] - DIP_DEPTH;
    }
    return (trigger->length >= CUT_AT_A_GAP && gap && dip) || (trigger->length >= CUT_AT_A_DIP && (gap || dip)) ||
           trigger->length >= HS_MOST_PIECES;
}

hs_verdict hs_trigger_step(hs_trigger *trigger, const int16_t frame[HS_FRAME_SAMPLES]) {
    hs_level margin = measure(trigger, frame);
    if (!trigger->open) {
        trigger->length = (uint16_t)hs_min(trigger->length + 1, HS_PRE_ROLL);
        trigger->loud = (uint8_t)(margin >= OPEN_MARGIN ? trigger->loud + 1 : 0);
        if (trigger->loud < OPEN_FRAMES && margin < BANG_MARGIN) {
            return HS_FRAME_IDLE;
        }
        trigger->open = true;
        trigger->loud = trigger->quiet = 0;
        return HS_FRAME_OPENS;
    }
    trigger->length++;
    trigger->quiet = (uint8_t)(margin >= HOLD_MARGIN ? 0 : trigger->quiet + 1);
    trigger->open = trigger->quiet < HANGOVER;
    if (trigger->open && !is_cut(trigger)) {
        return HS_FRAME_WITHIN;
    }
    trigger->length = 0;
    return HS_FRAME_LAST;
}

void hs_trigger_end(hs_trigger *trigger) {
    trigger->open = false;
    trigger->length = 0;
    trigger->loud = 0;
}

int8_t hs_trigger_take_level(hs_trigger *trigger) {
    int64_t level = INT8_MIN;
    if (trigger->level_count) {
        level = hs_min((trigger->level_sum / trigger->level_count - DB / 2) / DB, 0);
    }
    trigger->level_sum = 0;
    trigger->level_count = 0;
    return (int8_t)level;
}
