/* The far end of a call. Unlike a sound it is never waited for: being late is worse than a gap. */
#include <string.h>

#include "hs_core.h"

enum {
    FIRST_FRAMES = 2,
    MOST_FRAMES = 5,
    LEAD_SAMPLES = 2 * HS_FRAME_SAMPLES,
    LAST_CHANCE_SAMPLES = 20 * HS_SAMPLES_PER_MS, /* A frame is missing once the speaker has a loop's worth left. */
};

static unsigned waiting(const hs_talk *talk) {
    unsigned count = 0;
    for (unsigned held = talk->held; held; held >>= 1) {
        count += held & 1;
    }
    return count;
}

static bool holds(const hs_talk *talk, size_t slot) { return talk->held >> slot & 1; }

/* The slot of the oldest frame, of which there is at least one. */
static size_t oldest(const hs_talk *talk) {
    size_t found = 0;
    for (size_t slot = 1; slot < HS_SHELF_FRAMES; slot++) {
        if (holds(talk, slot) && (!holds(talk, found) || talk->sequences[slot] < talk->sequences[found])) {
            found = slot;
        }
    }
    return found;
}

static void pass(hs_talk *talk, size_t slot) {
    talk->held &= (uint16_t)(~(1U << slot));
    talk->next = (uint64_t)talk->sequences[slot] + 1;
    talk->at = 0;
}

void hs_talk_take(hs_sentinel *sentinel, const hs_talk_frame *frame) {
    hs_talk *talk = &sentinel->talk;
    bool late = frame->sequence < talk->next + (talk->at > 0);
    if (sentinel->call.state != HS_CALL_OPEN || frame->call != sentinel->call.number || late) {
        return;
    }
    size_t spare = 0;
    for (size_t slot = 0; slot < HS_SHELF_FRAMES; slot++) {
        if (!holds(talk, slot)) {
            spare = slot;
        } else if (talk->sequences[slot] == frame->sequence) {
            return;
        }
    }
    talk->first_at = talk->held ? talk->first_at : sentinel->now;
    talk->held |= (uint16_t)(1U << spare);
    talk->sequences[spare] = frame->sequence;
    hs_read_samples(sentinel->shelf[spare], frame->pcm, HS_FRAME_SAMPLES);
    if (waiting(talk) > MOST_FRAMES) {
        pass(talk, oldest(talk));
    }
}

size_t hs_talk_pull(hs_sentinel *sentinel, int16_t *samples, size_t most, int64_t ahead) {
    hs_talk *talk = &sentinel->talk;
    if (!talk->held || ahead >= LEAD_SAMPLES) {
        return 0;
    }
    size_t slot = oldest(talk);
    if (!talk->playing) {
        if (waiting(talk) < FIRST_FRAMES && sentinel->now - talk->first_at < (hs_time)FIRST_FRAMES * HS_FRAME_MS) {
            return 0;
        }
        talk->playing = true;
        talk->next = talk->sequences[slot];
    }
    if (talk->sequences[slot] - talk->next > MOST_FRAMES) {
        talk->next = talk->sequences[slot];
        talk->at = 0;
    }
    bool missing = talk->sequences[slot] != talk->next;
    if (missing && !talk->at && ahead > LAST_CHANCE_SAMPLES) {
        return 0;
    }
    size_t count = (size_t)hs_min(HS_FRAME_SAMPLES - talk->at, (int64_t)most);
    if (missing) {
        memset(samples, 0, count * sizeof *samples);
    } else {
        memcpy(samples, sentinel->shelf[slot] + talk->at, count * sizeof *samples);
    }
    talk->at = (uint16_t)((talk->at + count) % HS_FRAME_SAMPLES);
    if (count && !talk->at) {
        if (missing) {
            talk->next++;
        } else {
            pass(talk, slot);
        }
    }
    return count;
}

void hs_talk_settle(hs_sentinel *sentinel) {
    hs_talk *talk = &sentinel->talk;
    if (sentinel->call.state != HS_CALL_OPEN) {
        *talk = (hs_talk){0};
    } else if (!talk->held && sentinel->now * HS_SAMPLES_PER_MS >= sentinel->speaker.booked) {
        talk->playing = false;
    }
}
