/* A sentinel on a bench: a board with a simulated clock, and just enough of an engine. It uses only the public header.
 * Whatever a test does, the rig stops the run if audio is published under a light that does not show it. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "hs_sentinel.h"

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
_Noreturn void fail(const char *file, int line, const char *condition);

/* Defines a test, and adds it to those that unit.c runs. */
#define TEST(name)                                                                                                     \
    static void name(void);                                                                                            \
    __attribute__((constructor)) static void enrol_##name(void) { enrol(#name, name); }                                \
    static void name(void)
void enrol(const char *name, void (*test)(void));

#define SPEAKER (HS_PLAYS | HS_TAKES_CALLS)
enum { STATUS = 0x01, PIECE = 0x02, PLAYING = 0x10, CALLING = 0x20, TALK = 0x21 };
enum { ORDERED = 1, PAUSED = 2, DISCARD = 4, KEEPS_SAFETY = 8 };
enum { OFF = 0, SAFETY_ONLY = 1, FULL = 2 };
enum { HISS = 30, LOUD = 3000, FRAME = 480, STEP_MS = 10, CHIME_SAMPLES_A_NOTE = 2400, MOST_PLAYED = 20 * 16000 };

extern const char RIG_KEY[];

typedef struct {
    uint64_t at;
    size_t size;
    uint8_t body[HS_LONGEST_PACKET];
} message;

typedef struct {
    hs_sentinel *sentinel;
    uint8_t *memory;
    size_t memory_size;
    uint64_t now;

    /* The board */
    int loudness;   /* Of the microphone's noise. 0 is digital silence, and below 0 is no samples at all. */
    bool syllables; /* Whether noise above HISS comes in bursts, as speech does */
    bool jammed;    /* Whether publishing fails */
    bool broken;    /* Whether the speaker never asks for samples */
    bool has_saved;
    uint8_t saved[HS_SAVED_BYTES];
    hs_state state;
    hs_lamps lamps;
    char notice[HS_LONGEST_NOTICE + 1];
    unsigned saves, notices, lamp_changes, draws;
    size_t played;
    uint64_t played_at;
    uint32_t noise, abilities;

    /* The engine */
    bool welcomes, briefs, acknowledges, answers_presses;
    bool owes_welcome, owes_briefing, in_session;
    uint8_t flags, mode, chime;
    uint32_t revision, seconds_left, press_number, chime_number;
    uint32_t clip, clip_pieces;
    bool clip_whole, owes_receipt;
    uint8_t hello[62], session[4], up_key[32], down_key[32];
    uint64_t counter, next_up;
    unsigned hellos;
    size_t sent; /* Sealed messages, the last of which are in the log */
} rig_state;

extern rig_state rig;
extern int16_t rig_played[MOST_PLAYED];

/* A new board whose engine says "full". A size of 0 is that of a board with no PSRAM. */
void boot(uint32_t abilities, uint32_t latency_ms, size_t size);
/* Starts the same board again. It keeps what it saved, and has yet to connect. */
void reboot(void);
/* Boots, connects, and runs until the trigger knows the room. Then it forgets what was sent and played. */
void listen(uint32_t abilities);
void run(uint64_t ms);
/* Speech for so long, and then the hangover. */
void remark(uint64_t ms);
void forget(void);

/* What the sentinel sent since forget() */
size_t count(uint8_t type);
const message *nth(uint8_t type, size_t n);
const message *last(uint8_t type);
uint64_t field(const message *sent, size_t at, size_t size);

/* rig_engine.c */
bool engine_take(const uint8_t *packet, size_t size);
void engine_answer(void);
size_t make_welcome(uint8_t *packet, size_t payload_size);
size_t seal(uint8_t *packet, const uint8_t *body, size_t size);
void tell(const uint8_t *body, size_t size);
void brief(void);
void order(uint8_t flags, uint8_t mode);
void receipt(uint8_t fate, uint32_t clip, uint16_t missing, uint32_t later);
/* Every sample of these is `value`. */
void sound(uint32_t stream, uint16_t index, bool is_last, int16_t value, size_t samples);
void talk(uint32_t number, uint32_t sequence, int16_t value);
void call(uint8_t state, uint32_t number);

#endif
