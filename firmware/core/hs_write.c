/* Writes a sentinel's messages. */
#include "hs_bytes.h"
#include "hs_messages.h"

static void put_samples(uint8_t **at, const int16_t *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *(*at)++ = (uint8_t)samples[i];
        *(*at)++ = (uint8_t)((uint16_t)samples[i] >> 8);
    }
}

size_t hs_write_status(uint8_t *body, const hs_status *status) {
    uint8_t *at = body;
    hs_put(&at, HS_STATUS, 1);
    hs_put(&at, status->condition, 1);
    hs_put(&at, status->uptime_ms, 8);
    hs_put(&at, (uint8_t)status->level, 1);
    hs_put(&at, status->lost_ms, 4);
    hs_put(&at, status->revision, 4);
    hs_put(&at, status->chime_number, 4);
    hs_put(&at, status->press_number, 4);
    hs_put(&at, status->button, 1);
    return (size_t)(at - body);
}

size_t hs_write_piece(uint8_t *body, const hs_piece *piece) {
    uint8_t *at = body;
    hs_put(&at, HS_PIECE, 1);
    hs_put(&at, piece->last, 1);
    hs_put(&at, piece->uptime_ms, 8);
    hs_put(&at, piece->age_ms, 4);
    hs_put(&at, piece->clip, 4);
    hs_put(&at, piece->index, 2);
    put_samples(&at, piece->samples, piece->count);
    return (size_t)(at - body);
}

size_t hs_write_playing(uint8_t *body, hs_fate fate, uint32_t stream, uint16_t next, uint16_t held) {
    uint8_t *at = body;
    hs_put(&at, HS_PLAYING, 1);
    hs_put(&at, fate, 1);
    hs_put(&at, stream, 4);
    hs_put(&at, next, 2);
    hs_put(&at, held, 2);
    return (size_t)(at - body);
}

size_t hs_write_calling(uint8_t *body, hs_call_state state, uint32_t call) {
    uint8_t *at = body;
    hs_put(&at, HS_CALLING, 1);
    hs_put(&at, state, 1);
    hs_put(&at, call, 4);
    return (size_t)(at - body);
}

size_t hs_write_talk(uint8_t *body, uint32_t call, uint32_t sequence, const int16_t *samples) {
    uint8_t *at = body;
    hs_put(&at, HS_TALK_UP, 1);
    hs_put(&at, call, 4);
    hs_put(&at, sequence, 4);
    put_samples(&at, samples, HS_FRAME_SAMPLES);
    return (size_t)(at - body);
}
