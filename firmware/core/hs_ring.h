/* A sentinel's bounded memory of the audio that the engine has not yet made safe. */
#ifndef HS_RING_H
#define HS_RING_H

#include "hs_messages.h"

/* A clip is a chain of slots, since clips may be settled in any order. Pieces below `freed` have given up theirs. */
typedef struct {
    hs_time start;
    uint64_t fresh_counter; /* The lowest counter of a receipt that is news */
    uint32_t number, samples, later;
    uint16_t head, tail, pieces, freed, missing;
    bool ended;
} hs_held_clip;

/* Apart from the samples, so that following a chain in PSRAM stays in the cache. */
typedef struct {
    uint32_t sent_at; /* The uptime's low bits */
    uint16_t next;
    bool sent;
} hs_slot;

typedef struct {
    hs_held_clip *clips; /* Oldest first */
    hs_slot *slots;
    int16_t *samples;
    uint64_t lost_samples;
    uint32_t newest;
    uint16_t room, used, spare, clip_room, clip_count;
} hs_ring;

/* The pieces that ride out an outage of so many milliseconds, and the outage that a ring rides out. */
size_t hs_ring_pieces_for(uint32_t outage_ms);
uint32_t hs_ring_length(const hs_ring *ring);

/* The bytes that so many pieces need, and the pieces that so many bytes hold. */
size_t hs_ring_bytes(size_t pieces);
size_t hs_ring_pieces(size_t bytes);

/* `memory` is aligned for any type. */
void hs_ring_start(hs_ring *ring, void *memory, size_t pieces);

/* Adds a piece that began at `start` to the open clip, or opens one with it. Only a last piece may be short. */
void hs_ring_add(hs_ring *ring, const int16_t *samples, size_t count, hs_time start, bool last);

/* Finds the oldest piece that is due, and returns its slot, for hs_ring_sent(), or NULL. */
hs_slot *hs_ring_due(hs_ring *ring, hs_time now, hs_piece *piece);
void hs_ring_sent(hs_slot *slot, hs_time now);

/* A later receipt replaces an earlier one, even where it admits to less. */
void hs_ring_acknowledge(hs_ring *ring, const hs_receipt *receipt, uint64_t counter);

/* Whatever was on its way is gone. In a new session, counters start again as well. */
void hs_ring_rewind(hs_ring *ring, bool new_session);

/* Drops everything on purpose, which is no loss. */
void hs_ring_clear(hs_ring *ring);

#endif
