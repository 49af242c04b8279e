/* A sound, played whole and in order. Piece n waits on the shelf at n modulo its size. */
#include <string.h>

#include "hs_core.h"

enum { FIRST_PIECES = 4, STALLED_MS = 2000, REPORT_PIECES = 4, REPORT_MS = 100 };

static void report(hs_sentinel *sentinel, hs_fate fate, uint32_t stream, uint16_t next, uint16_t held) {
    hs_uplink *uplink = &sentinel->uplink;
    hs_uplink_send(uplink, hs_write_playing(hs_uplink_body(uplink), fate, stream, next, held));
}

static void end_stream(hs_sentinel *sentinel, uint32_t stream, hs_fate fate) {
    hs_sound *sound = &sentinel->sound;
    uint16_t next = 0;
    if (stream == sound->stream) {
        next = sound->next;
        sound->stream = 0;
    }
    memmove(sound->ended + 1, sound->ended, sizeof sound->ended - sizeof *sound->ended);
    sound->ended[0] = (hs_ended_sound){stream, fate, next};
    report(sentinel, fate, stream, next, 0);
}

/* Says so again if a stream has ended. */
static bool has_ended(hs_sentinel *sentinel, uint32_t stream) {
    for (size_t place = 0; place < HS_REMEMBERED_SOUNDS; place++) {
        const hs_ended_sound *ended = &sentinel->sound.ended[place];
        if (ended->stream == stream) {
            report(sentinel, ended->fate, stream, ended->next, 0);
            return true;
        }
    }
    return false;
}

void hs_sound_hush(hs_sentinel *sentinel, uint32_t stream) {
    if (!has_ended(sentinel, stream)) {
        end_stream(sentinel, stream, HS_FATE_REFUSED);
    }
}

void hs_sound_cut(hs_sentinel *sentinel) {
    if (sentinel->sound.stream) {
        end_stream(sentinel, sentinel->sound.stream, HS_FATE_REFUSED);
    }
}

static bool begin(hs_sentinel *sentinel, uint32_t stream) {
    hs_sound *sound = &sentinel->sound;
    if (has_ended(sentinel, stream)) {
        return false;
    }
    if (sound->stream || hs_call_is_open(sentinel) || !(sentinel->abilities & HS_PLAYS)) {
        end_stream(sentinel, stream, HS_FATE_REFUSED);
        return false;
    }
    sound->stream = stream;
    sound->next = sound->held = sound->at = sound->reported_next = sound->pieces = 0;
    sound->begun = false;
    sound->moved_at = sentinel->now;
    sound->reported_at = sound->heard_at = HS_LONG_AGO;
    hs_hearing_settle(sentinel); /* The pre-roll leaves the shelf. */
    return true;
}

void hs_sound_take(hs_sentinel *sentinel, const hs_sound_piece *piece) {
    hs_sound *sound = &sentinel->sound;
    if (piece->stream != sound->stream && !begin(sentinel, piece->stream)) {
        return;
    }
    int ahead = piece->index - sound->next;
    bool past_the_end = sound->pieces && piece->index >= sound->pieces;
    if (ahead < 0 || ahead >= HS_SHELF_FRAMES || past_the_end || sound->held >> ahead & 1) {
        return;
    }
    hs_read_samples(sentinel->shelf[piece->index % HS_SHELF_FRAMES], piece->pcm, piece->count);
    sound->held |= (uint16_t)(1U << ahead);
    if (piece->last) {
        sound->pieces = (uint16_t)(piece->index + 1);
        sound->last_count = piece->count;
        sound->held &= (uint16_t)((2U << ahead) - 1);
    }
    unsigned needed = sound->pieces ? (unsigned)hs_min(sound->pieces, FIRST_PIECES) : FIRST_PIECES;
    unsigned first = (1U << needed) - 1;
    sound->begun = sound->begun || (sound->held & first) == first;
}

size_t hs_sound_pull(hs_sentinel *sentinel, int16_t *samples, size_t most) {
    hs_sound *sound = &sentinel->sound;
    if (!sound->begun || !(sound->held & 1)) {
        return 0;
    }
    size_t length = sound->next + 1 == sound->pieces ? sound->last_count : HS_FRAME_SAMPLES;
    size_t count = length - sound->at < most ? length - sound->at : most;
    memcpy(samples, sentinel->shelf[sound->next % HS_SHELF_FRAMES] + sound->at, count * sizeof *samples);
    sound->at = (uint16_t)(sound->at + count);
    if (sound->at == length) {
        sound->at = 0;
        sound->next++;
        sound->held >>= 1;
    }
    return count;
}

void hs_sound_settle(hs_sentinel *sentinel) {
    hs_sound *sound = &sentinel->sound;
    hs_time now = sentinel->now;
    if (!sound->stream) {
        return;
    }
    bool handed_over = sound->pieces && sound->next == sound->pieces;
    if (handed_over && sound->heard_at == HS_LONG_AGO) {
        sound->heard_at = sentinel->speaker.quiet_at;
    }
    if (handed_over || (sound->begun && sound->held & 1) || now * HS_SAMPLES_PER_MS < sentinel->speaker.booked) {
        sound->moved_at = now;
    }
    if (handed_over && now >= sound->heard_at) {
        end_stream(sentinel, sound->stream, HS_FATE_DONE);
    } else if (now - sound->moved_at >= STALLED_MS) {
        hs_sound_cut(sentinel);
    } else if (sound->next - sound->reported_next >= REPORT_PIECES || now - sound->reported_at >= REPORT_MS) {
        sound->reported_next = sound->next;
        sound->reported_at = now;
        report(sentinel, HS_FATE_UNDER_WAY, sound->stream, sound->next, sound->held);
    }
}
