/* A HomeSense sentinel: all of its logic, with no heap, no clock and no I/O. docs/firmware.md is the guide, and
 * docs/protocol.md the specification. This is the only header that a board includes. Link it with libsodium.
 *
 * Call everything from one thread. A callback runs inside the call that caused it, and may use only the functions that
 * take a const sentinel. A board's loop, every 20 ms or sooner:
 *
 *     hs_tick(sentinel, uptime_ms);
 *     hs_receive(sentinel, ...);     for each message on hs_topic_down()
 *     hs_hear(sentinel, ...);        for what the microphone gave
 *     hs_speak(sentinel, ...);       for what the speaker has room for
 *
 * Audio is 16 kHz mono, signed 16-bit, both ways.
 */
#ifndef HS_SENTINEL_H
#define HS_SENTINEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HS_SAMPLE_RATE 16000
#define HS_LONGEST_PACKET 1023
#define HS_LONGEST_NOTICE 240 /* bytes of UTF-8 */
#define HS_SAVED_BYTES 8
#define HS_LONGEST_SPEAKER_LATENCY_MS 2000
/* A ring's length is the outage that it rides out. It holds 0.72 s more audio, for the pre-roll and what is under way.
 */
#define HS_SHORTEST_RING_MS 1500
#define HS_LONGEST_RING_MS 600000
/* What to give hs_start() on a board with no PSRAM: with the stack, under 96 kB. Its ring is 1.5 s long. */
#define HS_SMALL_MEMORY 93000

/* What a board is able to do. The engine sends it nothing else. */
#define HS_PLAYS 1U       /* It has a speaker. Without one, the light alone announces listening. */
#define HS_TAKES_CALLS 2U /* Needs HS_PLAYS. */
#define HS_FULL_DUPLEX 4U /* It hears while it plays, and cancels its own echo. Needs HS_PLAYS. */
#define HS_HAS_SCREEN 8U

typedef struct hs_sentinel hs_sentinel;

typedef enum {
    HS_OK = 0,
    HS_BAD_KEY,
    HS_TOO_LITTLE_MEMORY,
    HS_BAD_ABILITIES,
    HS_BAD_LATENCY,
    HS_MISSING_CALLBACK,
} hs_error;

/* The one state of the light and the screen. No audio is captured or sent under the first four. */
typedef enum {
    HS_LIGHT_OFFLINE = 0, /* Waiting for the engine's orders */
    HS_LIGHT_OFF,         /* The room's mode is off */
    HS_LIGHT_PAUSED,
    HS_LIGHT_MUTED,
    HS_LIGHT_SAFETY_PAUSE, /* A pause that still listens for calls for help */
    HS_LIGHT_SAFETY_ONLY,
    HS_LIGHT_LISTENING,
    HS_LIGHT_RINGING, /* A call is waiting. The room listens as it did before. */
    HS_LIGHT_IN_CALL, /* Live audio flows under this one alone */
} hs_light;

typedef struct {
    hs_light light;
    /* Whether the engine answers. Capture goes on through an outage, so this never replaces the light. */
    bool online;
    /* The countdown of a pause, or 0 if there is none. Only the engine ends a pause, so it may rest at 0. */
    uint32_t seconds_left;
} hs_state;

typedef enum { HS_LAMP_GREY = 0, HS_LAMP_GREEN = 1, HS_LAMP_AMBER = 2 } hs_lamp;

typedef struct {
    hs_lamp warmth, joy, withdrawal, tension;
} hs_lamps;

typedef enum {
    HS_BUTTON_PAUSE = 1,
    HS_BUTTON_RESUME = 2,
    HS_BUTTON_HELP = 3,
    HS_BUTTON_CALL = 4, /* Answers a call that rings, and ends one that is open */
} hs_button;

/* The first three are required; the others may be NULL. Pointers that they are given last only for the call. */
typedef struct {
    void *context; /* Passed to each */
    /* Publishes on hs_topic_up(), at QoS 0 and not retained. Returns false if there is no room just now. */
    bool (*publish)(void *context, const uint8_t *packet, size_t size);
    /* Fills with bytes fit for keys. Never called before the first hs_connected(), so the radio is on by then. */
    void (*random)(void *context, uint8_t *bytes, size_t size);
    /* The state changed; also called once from the first hs_tick(). Set the light before returning. */
    void (*show)(void *context, const hs_state *state);
    /* Reads what save() last wrote, during hs_start(). Returns false if there is nothing. */
    bool (*load)(void *context, uint8_t saved[HS_SAVED_BYTES]);
    /* Writes to flash, at once. Called only when the pause or the room's mode changes. It holds no key or audio. */
    void (*save)(void *context, const uint8_t saved[HS_SAVED_BYTES]);
    /* Shows a text: valid UTF-8, ended by a NUL. Called again with "" when its time is up or it is withdrawn. */
    void (*notice)(void *context, const char *text);
    /* The household's lamps changed. */
    void (*lamps)(void *context, const hs_lamps *lamps);
} hs_callbacks;

typedef struct {
    const char *key;    /* "hs1-...", as the admin pasted it */
    uint32_t abilities; /* HS_PLAYS and the rest */
    /* The longest from hs_speak() handing over a first sample until it is heard, the speaker's start included. */
    uint32_t speaker_latency_ms;
    hs_callbacks callbacks;
} hs_config;

typedef struct {
    uint32_t ring_ms;    /* The ring's length */
    uint32_t waiting_ms; /* How much audio it holds that the engine has not made safe */
    uint32_t lost_ms;    /* How much was given up since boot */
    uint32_t presses;    /* Presses that the engine has yet to answer */
    bool deaf;           /* The microphone has given nothing, or only equal samples, for two minutes */
} hs_health;

/* Starting and stopping */

/* The memory that gives a ring of so many milliseconds, held between the limits above: about 33 bytes for each.
 * A ring of over 54 s takes 1 MB more, to send again a clip that the engine has forgotten meanwhile. */
size_t hs_memory_for(uint32_t ring_ms);

/* Makes a sentinel inside `memory`, which needs no alignment and must outlive it. All that the core does not need for
 * itself becomes the ring. The config is copied. On an error, *sentinel is NULL. */
hs_error hs_start(hs_sentinel **sentinel, void *memory, size_t size, const hs_config *config);

/* Tells the engine that this boot is over, and wipes the keys and the audio. Call it before a reboot or an update.
 * Later calls are safe, and do nothing. */
void hs_leave(hs_sentinel *sentinel);

/* What happens to it */

/* Sets the time for the calls that follow, and does what is due. The clock counts from boot and nobody sets it. */
void hs_tick(hs_sentinel *sentinel, uint64_t uptime_ms);

/* The broker's connection was made, with hs_topic_down() subscribed to, or was lost. */
void hs_connected(hs_sentinel *sentinel, bool connected);

/* A message came on hs_topic_down(). Any bytes, of any length, are safe. */
void hs_receive(hs_sentinel *sentinel, const uint8_t *packet, size_t size, bool retained);

/* The microphone's next block, of any length, whose last sample was taken `age_ms` before the latest tick. It may be
 * fed at all times: whatever was taken while the sentinel was not to listen is dropped. */
void hs_hear(hs_sentinel *sentinel, const int16_t *samples, size_t count, uint32_t age_ms);

/* Ends any open clip now, as at the end of a recording. */
void hs_flush(hs_sentinel *sentinel);

/* Writes up to `most` samples for the speaker, and returns how many. Ask only for what the speaker will take. The core
 * paces itself: it is never more than 120 ms ahead of the clock, however large the speaker's buffer. */
size_t hs_speak(hs_sentinel *sentinel, int16_t *samples, size_t most);

/* Something else, such as a voice assistant, began or ceased to use this board's speaker. No clip is made meanwhile. */
void hs_other_sound(hs_sentinel *sentinel, bool sounding);

/* The hardware mute's position. Give it before the first tick, and on each change. It overrules everything:
 * no audio is captured or sent, and clips from before wait until it is off. */
void hs_mute(hs_sentinel *sentinel, bool muted);

/* A button was pressed. A pause holds at once, even with the engine away and across a reboot. Returns false if the
 * button is unknown, or if 8 presses are waiting already; there is always room for a pause and for help. */
bool hs_press(hs_sentinel *sentinel, hs_button button);

/* What it says */

/* Whether to run the microphone, and the speaker. Unless the board is HS_FULL_DUPLEX these are never both true, so a
 * board with one I2S bus can hand it back and forth by them. */
bool hs_wants_microphone(const hs_sentinel *sentinel);
bool hs_wants_speaker(const hs_sentinel *sentinel);

hs_state hs_get_state(const hs_sentinel *sentinel);
hs_health hs_get_health(const hs_sentinel *sentinel);

const char *hs_id(const hs_sentinel *sentinel); /* 12 hexadecimal digits */
const char *hs_topic_up(const hs_sentinel *sentinel);
const char *hs_topic_down(const hs_sentinel *sentinel);

const char *hs_light_name(hs_light light); /* Such as "safety only" */
const char *hs_error_text(hs_error error); /* A sentence for the log */

#ifdef __cplusplus
}
#endif

#endif
