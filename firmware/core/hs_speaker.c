/* The speaker: chimes first, then a sound or a call's talk, all at the clock's pace. */
#include <string.h>

#include "hs_core.h"

enum {
    LEAD_SAMPLES = 120 * HS_SAMPLES_PER_MS, /* Rides out a slow loop, and is all that a hush cannot take back. */
    BROKEN_MS = 3000,                       /* No speaker takes this long to ask for its next samples. */
    OWN_CHIMES = 4, /* Resumed and the call's three, each of which waits at most once, always have room. */
};

static bool has_speaker(const hs_sentinel *sentinel) { return sentinel->abilities & HS_PLAYS; }

bool hs_speaker_offer(hs_sentinel *sentinel, hs_chime chime) {
    hs_speaker *speaker = &sentinel->speaker;
    if (speaker->chime_count >= HS_MOST_CHIMES - OWN_CHIMES) {
        return false;
    }
    if (has_speaker(sentinel)) {
        speaker->chimes[speaker->chime_count++] = chime;
    }
    return true;
}

static void drop_chime(hs_speaker *speaker, size_t place) {
    speaker->chime_count--;
    memmove(speaker->chimes + place, speaker->chimes + place + 1, (speaker->chime_count - place) * sizeof(hs_chime));
    if (!place) {
        speaker->chime_at = 0;
    }
}

void hs_speaker_withdraw(hs_sentinel *sentinel, hs_chime chime) {
    for (size_t place = sentinel->speaker.chime_count; place-- > 0;) {
        if (sentinel->speaker.chimes[place] == chime) {
            drop_chime(&sentinel->speaker, place);
        }
    }
}

/* One of the sentinel's own. It is played from its start, after all that waits. */
void hs_speaker_chime(hs_sentinel *sentinel, hs_chime chime) {
    hs_speaker_withdraw(sentinel, chime);
    if (has_speaker(sentinel)) {
        sentinel->speaker.chimes[sentinel->speaker.chime_count++] = chime;
    }
}

bool hs_speaker_chiming(const hs_sentinel *sentinel) {
    return sentinel->speaker.chime_count || sentinel->now < sentinel->speaker.chimed_at;
}

bool hs_speaker_busy(const hs_sentinel *sentinel) {
    return sentinel->speaker.chime_count || sentinel->sound.stream || sentinel->talk.held || sentinel->talk.playing ||
           sentinel->now < sentinel->speaker.quiet_at;
}

static size_t pull_chime(hs_speaker *speaker, int16_t *samples, size_t most) {
    hs_chime chime = speaker->chimes[0];
    size_t length = hs_tune_length(chime);
    size_t count = 0;
    while (count < most && speaker->chime_at < length) {
        samples[count++] = hs_tune_sample(chime, speaker->chime_at++);
    }
    if (speaker->chime_at == length) {
        drop_chime(speaker, 0);
    }
    return count;
}

size_t hs_speaker_pull(hs_sentinel *sentinel, int16_t *samples, size_t most) {
    hs_speaker *speaker = &sentinel->speaker;
    int64_t now = sentinel->now * HS_SAMPLES_PER_MS;
    size_t total = 0;
    while (total < most) {
        int64_t ahead = hs_max(speaker->booked - now, 0);
        size_t room = (size_t)(LEAD_SAMPLES - ahead);
        room = room < most - total ? room : most - total;
        bool chiming = speaker->chime_count;
        size_t count = 0;
        if (chiming) {
            count = pull_chime(speaker, samples + total, room);
        } else if (sentinel->sound.stream) {
            count = hs_sound_pull(sentinel, samples + total, room);
        } else {
            count = hs_talk_pull(sentinel, samples + total, room, ahead);
        }
        if (!count) {
            break;
        }
        total += count;
        speaker->booked = now + ahead + (int64_t)count;
        speaker->quiet_at = (speaker->booked + HS_SAMPLES_PER_MS - 1) / HS_SAMPLES_PER_MS + speaker->latency_ms;
        speaker->chimed_at = chiming ? speaker->quiet_at : speaker->chimed_at;
    }
    speaker->served_at = most ? sentinel->now : speaker->served_at;
    return total;
}

void hs_speaker_settle(hs_sentinel *sentinel) {
    hs_speaker *speaker = &sentinel->speaker;
    if (!speaker->chime_count && !sentinel->sound.stream && !sentinel->talk.held) {
        speaker->served_at = sentinel->now;
    } else if (sentinel->now - speaker->served_at >= BROKEN_MS + (hs_time)speaker->latency_ms) {
        /* With a broken speaker the light alone announces listening, but nobody is put through unheard. */
        hs_call_end(sentinel);
        hs_sound_cut(sentinel);
        if (!speaker->other_sound) {
            speaker->chime_count = speaker->chime_at = 0;
        }
        speaker->served_at = sentinel->now;
    }
}

/* A speaker that something else holds is not broken, so chimes wait for it. */
void hs_speaker_lend(hs_sentinel *sentinel, bool lent) {
    if (lent != sentinel->speaker.other_sound) {
        sentinel->speaker.other_sound = lent;
        sentinel->speaker.served_at = sentinel->now;
    }
}
