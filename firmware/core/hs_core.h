/* A sentinel's state, and the parts that share it. Each part has a file, and writes only its own struct.
 *
 * Whatever happens to a sentinel first changes that state. Then hs_sentinel.c settles every part, in an order that
 * stops audio before the light is changed, and starts it only afterwards.
 */
#ifndef HS_CORE_H
#define HS_CORE_H

#include "hs_ring.h"
#include "hs_trigger.h"
#include "hs_tunes.h"
#include "hs_uplink.h"

enum {
    HS_SHELF_FRAMES = 16,
    HS_USUAL_PRESSES = 8,
    HS_MOST_PRESSES = HS_USUAL_PRESSES + 2, /* A pause and a call for help always fit. */
    HS_MOST_CHIMES = 8,
    HS_REMEMBERED_SOUNDS = 4,
    HS_REMEMBERED_CALLS = 8,
    HS_TOPIC_BYTES = 40,
};

typedef struct {
    hs_time at;
    uint32_t number;
    hs_button button;
} hs_waiting_press;

typedef struct {
    hs_waiting_press waiting[HS_MOST_PRESSES]; /* Oldest first */
    uint32_t count, total;
} hs_presses;

typedef struct {
    hs_time pause_ends;
    uint64_t fresh_counter;
    hs_rule rule;    /* The last orders, of this boot or the one before */
    hs_mode allowed; /* What is heard now */
    uint32_t revision, chime_number;
    bool known;   /* Whether there is a rule at all */
    bool current; /* Whether it came since the last connection and in this session */
    bool briefed, rising, muted;
    uint8_t saved[HS_SAVED_BYTES];
} hs_orders;

typedef enum { HS_TO_NOWHERE, HS_TO_CLIPS, HS_TO_TALK } hs_route;

typedef struct {
    hs_trigger trigger;
    hs_time from; /* Samples taken before this are dropped. */
    hs_time heard_until, fed_at, sounded_at, settled_at;
    hs_route route;
    uint32_t silent_ms;
    int16_t frame[HS_FRAME_SAMPLES];
    uint16_t filled;
    uint8_t shelf_at;
    bool sounding, unbroken, level_reported;
} hs_hearing;

typedef struct {
    int64_t booked; /* The uptime, in samples, at which a speaker with no latency would run dry */
    hs_time quiet_at, chimed_at, served_at;
    hs_chime chimes[HS_MOST_CHIMES];
    uint32_t latency_ms, chime_count, chime_at;
    bool other_sound;
} hs_speaker;

typedef struct {
    uint32_t stream;
    hs_fate fate;
    uint16_t next;
} hs_ended_sound;

typedef struct {
    hs_time moved_at, reported_at, heard_at;
    hs_ended_sound ended[HS_REMEMBERED_SOUNDS]; /* Newest first */
    uint32_t stream;                            /* 0 if none is under way */
    uint16_t next, held, at, reported_next;
    uint16_t pieces, last_count; /* Known once the last piece has come */
    bool begun;
} hs_sound;

typedef struct {
    hs_time ordered_at, rang_at, opened_at;
    uint64_t fresh_counter;
    uint32_t ended[HS_REMEMBERED_CALLS]; /* Newest first */
    uint32_t number, sequence;
    hs_call_state state;
    bool owed;
} hs_call;

typedef struct {
    hs_time first_at;
    uint64_t next; /* Frames below this one are late. */
    uint32_t sequences[HS_SHELF_FRAMES];
    uint16_t held, at;
    bool playing;
} hs_talk;

typedef struct {
    hs_time notice_ends;
    hs_state state;
    hs_lamps lamps;
    uint32_t notice_number;
    bool shown, lit, noticed, has_notice;
} hs_screen;

struct hs_sentinel {
    hs_callbacks board;
    hs_time now;
    uint32_t abilities;
    bool ticked, gone;
    char id[2 * HS_ID_BYTES + 1], topic_up[HS_TOPIC_BYTES], topic_down[HS_TOPIC_BYTES];
    hs_uplink uplink;
    hs_ring ring;
    hs_presses presses;
    hs_orders orders;
    hs_hearing hearing;
    hs_speaker speaker;
    hs_sound sound;
    hs_call call;
    hs_talk talk;
    hs_screen screen;
    /* The pre-roll, a sound's jitter buffer or a call's. No two are ever needed at once. */
    int16_t shelf[HS_SHELF_FRAMES][HS_FRAME_SAMPLES];
};

/* hs_presses.c */
bool hs_presses_add(hs_presses *presses, hs_button button, hs_time now);
void hs_presses_answer(hs_presses *presses, uint32_t number);
void hs_presses_expire(hs_presses *presses, hs_time now);
bool hs_presses_pausing(const hs_presses *presses);

/* hs_orders.c: what may be heard */
void hs_orders_obey(hs_sentinel *sentinel, const hs_briefing *briefing, uint64_t counter);
void hs_orders_doubt(hs_sentinel *sentinel, bool new_session);
hs_mode hs_orders_wanted(const hs_sentinel *sentinel);
bool hs_orders_paused(const hs_sentinel *sentinel);
void hs_orders_lower(hs_sentinel *sentinel);
void hs_orders_raise(hs_sentinel *sentinel);

/* hs_saved.c: what outlasts a reboot */
void hs_saved_load(hs_sentinel *sentinel);
void hs_saved_settle(hs_sentinel *sentinel);

/* hs_hearing.c: the microphone */
void hs_hearing_feed(hs_sentinel *sentinel, const int16_t *samples, size_t count, uint32_t age_ms);
void hs_hearing_break(hs_sentinel *sentinel);
void hs_hearing_discard(hs_sentinel *sentinel);
void hs_hearing_settle(hs_sentinel *sentinel);
bool hs_hearing_deaf(const hs_sentinel *sentinel);

/* hs_speaker.c: chimes, and the pace of all that is played */
bool hs_speaker_offer(hs_sentinel *sentinel, hs_chime chime);
void hs_speaker_chime(hs_sentinel *sentinel, hs_chime chime);
void hs_speaker_withdraw(hs_sentinel *sentinel, hs_chime chime);
bool hs_speaker_chiming(const hs_sentinel *sentinel);
bool hs_speaker_busy(const hs_sentinel *sentinel);
size_t hs_speaker_pull(hs_sentinel *sentinel, int16_t *samples, size_t most);
void hs_speaker_lend(hs_sentinel *sentinel, bool lent);
void hs_speaker_settle(hs_sentinel *sentinel);

/* hs_sound.c: a sound, played whole and in order */
void hs_sound_take(hs_sentinel *sentinel, const hs_sound_piece *piece);
void hs_sound_hush(hs_sentinel *sentinel, uint32_t stream);
void hs_sound_cut(hs_sentinel *sentinel);
size_t hs_sound_pull(hs_sentinel *sentinel, int16_t *samples, size_t most);
void hs_sound_settle(hs_sentinel *sentinel);

/* hs_call.c: whether a call is open */
static inline bool hs_call_is_open(const hs_sentinel *sentinel) { return sentinel->call.state >= HS_CALL_OPENING; }
void hs_call_obey(hs_sentinel *sentinel, const hs_call_order *order, uint64_t counter);
void hs_call_end(hs_sentinel *sentinel);
void hs_call_lower(hs_sentinel *sentinel);
void hs_call_raise(hs_sentinel *sentinel);
void hs_call_send(hs_sentinel *sentinel, const int16_t *frame, hs_time start, bool unbroken);

/* hs_talk.c: the far end of a call */
void hs_talk_take(hs_sentinel *sentinel, const hs_talk_frame *frame);
size_t hs_talk_pull(hs_sentinel *sentinel, int16_t *samples, size_t most, int64_t ahead);
void hs_talk_settle(hs_sentinel *sentinel);

/* hs_screen.c: the light, notices and lamps */
void hs_screen_notice(hs_sentinel *sentinel, const hs_notice *notice);
void hs_screen_lamps(hs_sentinel *sentinel, const hs_lamps *lamps);
void hs_screen_settle(hs_sentinel *sentinel);

#endif
