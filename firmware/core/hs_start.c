/* Lays a sentinel out in the board's memory. */
#include <string.h>

#include "hs_core.h"

enum { ALIGNMENT = _Alignof(hs_sentinel), OWN_BYTES = sizeof(hs_sentinel) + ALIGNMENT - 1 };

static const char TOPIC[] = "homesense/sentinel/";

size_t hs_memory_for(uint32_t ring_ms) {
    int64_t length = hs_min(hs_max(ring_ms, HS_SHORTEST_RING_MS), HS_LONGEST_RING_MS);
    return OWN_BYTES + hs_ring_bytes(hs_ring_pieces_for((uint32_t)length));
}

static hs_error check(const void *memory, size_t size, const hs_config *config) {
    uint32_t abilities = config->abilities;
    if (!memory || size < hs_memory_for(HS_SHORTEST_RING_MS)) {
        return HS_TOO_LITTLE_MEMORY;
    }
    if (!config->callbacks.publish || !config->callbacks.random || !config->callbacks.show) {
        return HS_MISSING_CALLBACK;
    }
    if (abilities & ~(HS_PLAYS | HS_TAKES_CALLS | HS_FULL_DUPLEX | HS_HAS_SCREEN) ||
        (abilities & (HS_TAKES_CALLS | HS_FULL_DUPLEX) && !(abilities & HS_PLAYS))) {
        return HS_BAD_ABILITIES;
    }
    return config->speaker_latency_ms > HS_LONGEST_SPEAKER_LATENCY_MS ? HS_BAD_LATENCY : HS_OK;
}

static void name_topic(char *topic, const hs_sentinel *sentinel, const char *end, size_t end_size) {
    memcpy(topic, TOPIC, sizeof TOPIC - 1);
    memcpy(topic + sizeof TOPIC - 1, sentinel->id, sizeof sentinel->id - 1);
    memcpy(topic + sizeof TOPIC - 1 + sizeof sentinel->id - 1, end, end_size);
}

static void name(hs_sentinel *sentinel) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < HS_ID_BYTES; i++) {
        sentinel->id[2 * i] = digits[sentinel->uplink.key.id[i] >> 4];
        sentinel->id[2 * i + 1] = digits[sentinel->uplink.key.id[i] & 15];
    }
    name_topic(sentinel->topic_up, sentinel, "/up", sizeof "/up");
    name_topic(sentinel->topic_down, sentinel, "/down", sizeof "/down");
}

hs_error hs_start(hs_sentinel **sentinel, void *memory, size_t size, const hs_config *config) {
    *sentinel = NULL;
    hs_error error = check(memory, size, config);
    if (error != HS_OK) {
        return error;
    }
    size_t padding = (ALIGNMENT - (uintptr_t)memory % ALIGNMENT) % ALIGNMENT;
    hs_sentinel *made = (void *)((uint8_t *)memory + padding);
    memset(made, 0, sizeof *made);
    if (!config->key || !hs_key_parse(&made->uplink.key, config->key)) {
        return HS_BAD_KEY;
    }
    made->board = config->callbacks;
    made->abilities = config->abilities;
    made->speaker.latency_ms = config->speaker_latency_ms;
    made->hearing.sounded_at = HS_LONG_AGO;
    name(made);
    hs_uplink_start(&made->uplink, &made->board, config->abilities);
    hs_ring_start(&made->ring, made + 1, hs_ring_pieces(size - OWN_BYTES));
    hs_saved_load(made);
    *sentinel = made;
    return HS_OK;
}

const char *hs_id(const hs_sentinel *sentinel) { return sentinel->id; }
const char *hs_topic_up(const hs_sentinel *sentinel) { return sentinel->topic_up; }
const char *hs_topic_down(const hs_sentinel *sentinel) { return sentinel->topic_down; }

const char *hs_error_text(hs_error error) {
    switch (error) {
    case HS_OK: return "No error.";
    case HS_BAD_KEY: return "The sentinel's key is mistyped or cut short. It starts with hs1-. Copy it again.";
    case HS_TOO_LITTLE_MEMORY: return "There is too little memory for a ring of 1.5 s.";
    case HS_BAD_ABILITIES: return "An ability is unknown, or needs a speaker.";
    case HS_BAD_LATENCY: return "The speaker's latency may be 2 s at most.";
    case HS_MISSING_CALLBACK: return "The publish, random and show callbacks are required.";
    }
    return "Unknown error.";
}
