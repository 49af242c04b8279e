#include "hs_ring.h"

#include <string.h>

enum {
    WINDOW = 32,
    CLIPS_AT_ONCE = 4, /* One clip that the engine cannot store must not hold up the next. */
    RESEND_MS = 500,
    OVERTAKEN_MS = 100, /* A piece is likelier lost than late once a later one has arrived. */
    REMIND_MS = 1000,
    PIECE_BYTES = 2 * HS_FRAME_SAMPLES,
    PIECES_A_CLIP = 8, /* The trigger's shortest clip has three times as many. */
    SPARE_CLIPS = 4,
    SPARE_PIECES = 24, /* The pre-roll, and 240 ms for the last receipt before an outage and the first after. */
    /* The engine forgets an unfinished clip after 60 s, so a longer outage needs room for all of that clip again. */
    REMEMBERED_PIECES = 54000 / HS_FRAME_MS,
    LARGEST_ROOM = HS_LONGEST_RING_MS / HS_FRAME_MS + SPARE_PIECES + HS_MOST_PIECES,
};

size_t hs_ring_pieces_for(uint32_t outage_ms) {
    size_t pieces = (outage_ms + HS_FRAME_MS - 1) / HS_FRAME_MS;
    return pieces + SPARE_PIECES + (pieces > REMEMBERED_PIECES ? HS_MOST_PIECES : 0);
}

uint32_t hs_ring_length(const hs_ring *ring) {
    int64_t pieces = ring->room - SPARE_PIECES;
    return (uint32_t)hs_max(hs_min(pieces, REMEMBERED_PIECES), pieces - HS_MOST_PIECES) * HS_FRAME_MS;
}

static size_t clips_for(size_t pieces) { return pieces / PIECES_A_CLIP + SPARE_CLIPS; }

size_t hs_ring_bytes(size_t pieces) {
    return clips_for(pieces) * sizeof(hs_held_clip) + pieces * (sizeof(hs_slot) + PIECE_BYTES);
}

size_t hs_ring_pieces(size_t bytes) {
    size_t pieces = bytes / (sizeof(hs_slot) + PIECE_BYTES);
    pieces = pieces < LARGEST_ROOM ? pieces : LARGEST_ROOM;
    while (pieces && hs_ring_bytes(pieces) > bytes) {
        pieces--;
    }
    return pieces;
}

void hs_ring_start(hs_ring *ring, void *memory, size_t pieces) {
    *ring = (hs_ring){.clips = memory, .room = (uint16_t)pieces, .clip_room = (uint16_t)clips_for(pieces)};
    ring->slots = (hs_slot *)(ring->clips + ring->clip_room);
    ring->samples = (int16_t *)(ring->slots + pieces);
    for (size_t slot = 0; slot < pieces; slot++) {
        ring->slots[slot] = (hs_slot){.next = (uint16_t)(slot + 1)};
    }
}

static int16_t *samples_in(const hs_ring *ring, size_t slot) { return ring->samples + slot * HS_FRAME_SAMPLES; }

static void free_first(hs_ring *ring, hs_held_clip *clip) {
    uint16_t slot = clip->head;
    memset(samples_in(ring, slot), 0, PIECE_BYTES);
    clip->head = ring->slots[slot].next;
    clip->freed++;
    ring->slots[slot].next = ring->spare;
    ring->spare = slot;
    ring->used--;
}

static void drop(hs_ring *ring, hs_held_clip *clip, bool lost) {
    while (clip->freed < clip->pieces) {
        free_first(ring, clip);
    }
    ring->lost_samples += lost ? clip->samples : 0;
    ring->clip_count--;
    memmove(clip, clip + 1, (size_t)(ring->clips + ring->clip_count - clip) * sizeof *clip);
}

static void make_room(hs_ring *ring) {
    for (hs_held_clip *clip = ring->clips; clip < ring->clips + ring->clip_count; clip++) {
        /* The newest piece stays, to ask for a receipt with. */
        if (clip->freed < clip->missing && clip->freed + 1 < clip->pieces) {
            free_first(ring, clip);
            return;
        }
    }
    drop(ring, ring->clips, true);
}

static bool has_open_clip(const hs_ring *ring) { return ring->clip_count && !ring->clips[ring->clip_count - 1].ended; }

void hs_ring_add(hs_ring *ring, const int16_t *samples, size_t count, hs_time start, bool last) {
    if (ring->used == ring->room && (count || has_open_clip(ring))) {
        make_room(ring);
    }
    if (!has_open_clip(ring)) {
        if (!count) {
            return;
        }
        if (ring->clip_count == ring->clip_room) {
            drop(ring, ring->clips, true);
        }
        ring->clips[ring->clip_count++] =
            (hs_held_clip){.start = start, .number = ++ring->newest, .head = ring->spare, .tail = ring->spare};
    }
    hs_held_clip *clip = &ring->clips[ring->clip_count - 1];
    uint16_t slot = ring->spare;
    ring->spare = ring->slots[slot].next;
    ring->used++;
    ring->slots[slot].sent = false;
    ring->slots[clip->tail].next = slot;
    memcpy(samples_in(ring, slot), samples, count * sizeof *samples);
    clip->tail = slot;
    clip->pieces++;
    clip->samples += (uint32_t)count;
    clip->ended = last;
}

/* How long a piece waits to be sent again, or 0 if it is not to be sent. */
static uint32_t patience(const hs_held_clip *clip, unsigned index) {
    if (index < clip->missing) {
        /* The engine has it all but has not called it safe. Any piece draws a fresh receipt. */
        return clip->ended && index + 1 == clip->pieces ? REMIND_MS : 0;
    }
    uint32_t ahead = clip->later >> (index - clip->missing);
    if (ahead & 1) {
        return 0;
    }
    return ahead ? OVERTAKEN_MS : RESEND_MS;
}

hs_slot *hs_ring_due(hs_ring *ring, hs_time now, hs_piece *piece) {
    for (size_t place = 0; place < ring->clip_count && place < CLIPS_AT_ONCE; place++) {
        const hs_held_clip *clip = &ring->clips[place];
        uint16_t at = clip->head;
        for (unsigned index = clip->freed; index < clip->pieces && index < clip->missing + (unsigned)WINDOW; index++) {
            hs_slot *slot = &ring->slots[at];
            uint32_t wait = patience(clip, index);
            if (wait && (!slot->sent || (uint32_t)now - slot->sent_at >= wait)) {
                *piece = (hs_piece){
                    .uptime_ms = (uint64_t)now,
                    .age_ms = (uint32_t)hs_min(hs_max(now - clip->start, 0), UINT32_MAX),
                    .clip = clip->number,
                    .index = (uint16_t)index,
                    .last = clip->ended && index + 1 == clip->pieces,
                    .samples = samples_in(ring, at),
                    .count = (uint16_t)hs_min(clip->samples - index * HS_FRAME_SAMPLES, HS_FRAME_SAMPLES),
                };
                return slot;
            }
            at = slot->next;
        }
    }
    return NULL;
}

void hs_ring_sent(hs_slot *slot, hs_time now) {
    slot->sent = true;
    slot->sent_at = (uint32_t)now;
}

void hs_ring_acknowledge(hs_ring *ring, const hs_receipt *receipt, uint64_t counter) {
    hs_held_clip *clip = ring->clips;
    while (clip < ring->clips + ring->clip_count && clip->number != receipt->clip) {
        clip++;
    }
    if (clip == ring->clips + ring->clip_count) {
        return;
    }
    if (receipt->fate != HS_FATE_UNDER_WAY) {
        drop(ring, clip, receipt->fate == HS_FATE_REFUSED);
    } else if (counter >= clip->fresh_counter) {
        clip->fresh_counter = counter + 1;
        clip->later = receipt->later;
        clip->missing = (uint16_t)hs_min(receipt->missing, clip->pieces);
        if (clip->missing < clip->freed) {
            drop(ring, clip, true);
        }
    }
}

void hs_ring_rewind(hs_ring *ring, bool new_session) {
    for (size_t slot = 0; slot < ring->room; slot++) {
        ring->slots[slot].sent = false;
    }
    for (size_t place = 0; new_session && place < ring->clip_count; place++) {
        ring->clips[place].fresh_counter = 0;
    }
}

void hs_ring_clear(hs_ring *ring) {
    while (ring->clip_count) {
        drop(ring, &ring->clips[ring->clip_count - 1], false);
    }
}
