#include "hs_tunes.h"

#include "hs_sentinel.h"

enum { MOST_NOTES = 4, NOTE_SAMPLES = 2400, ATTACK_SAMPLES = 160, LOUDNESS = 9830, ONE = 32768 };

/* In hertz. Falling means that less is heard, and rising that more is. */
static const uint16_t TUNES[][MOST_NOTES] = {
    [HS_CHIME_PAUSED] = {784, 523},       [HS_CHIME_FORGOTTEN] = {784, 659, 523},    [HS_CHIME_CONFIRMED] = {880},
    [HS_CHIME_RESUMED] = {523, 659, 784}, [HS_CHIME_RINGING] = {988, 784, 988, 784}, [HS_CHIME_CALL_OPENS] = {659, 988},
    [HS_CHIME_CALL_ENDS] = {988, 659},
};

size_t hs_tune_length(hs_chime chime) {
    size_t notes = 0;
    while (notes < MOST_NOTES && TUNES[chime][notes]) {
        notes++;
    }
    return notes * NOTE_SAMPLES;
}

/* Of a turn in 65,536 steps: a parabola, bent to within 0.1% of a sine. */
static int32_t sine(uint32_t phase) {
    int32_t x = (int32_t)(phase % ONE);
    int32_t arch = x * (ONE - x) / (ONE / 4);
    arch -= arch * (ONE - arch) / ONE * 9 / 40;
    return phase & ONE ? -arch : arch;
}

int16_t hs_tune_sample(hs_chime chime, size_t at) {
    int32_t time = (int32_t)(at % NOTE_SAMPLES);
    uint32_t turns = (uint32_t)time * TUNES[chime][at / NOTE_SAMPLES] % HS_SAMPLE_RATE;
    int32_t envelope = time < ATTACK_SAMPLES ? LOUDNESS * time / ATTACK_SAMPLES
                                             : LOUDNESS * (NOTE_SAMPLES - time) / (NOTE_SAMPLES - ATTACK_SAMPLES);
    return (int16_t)(envelope * sine(turns * 2 * ONE / HS_SAMPLE_RATE) / ONE);
}
