/* What sealed packets hold. docs/protocol.md gives the bytes. */
#ifndef HS_MESSAGES_H
#define HS_MESSAGES_H

#include "hs_sentinel.h"
#include "hs_units.h"

typedef enum {
    HS_STATUS = 0x01,
    HS_PIECE = 0x02,
    HS_PLAYING = 0x10,
    HS_CALLING = 0x20,
    HS_TALK_UP = 0x21,
    HS_BRIEFING = 0x81,
    HS_RECEIPT = 0x82,
    HS_SOUND = 0x90,
    HS_HUSH = 0x91,
    HS_NOTICE = 0x92,
    HS_LAMPS = 0x93,
    HS_CALL = 0xA0,
    HS_TALK_DOWN = 0xA1,
} hs_message_type;

/* In rising order of what is heard. */
typedef enum { HS_MODE_OFF = 0, HS_MODE_SAFETY_ONLY = 1, HS_MODE_FULL = 2 } hs_mode;

/* Of a clip: arriving, safe or refused. Of a sound: playing, played to its end or cut short. */
typedef enum { HS_FATE_UNDER_WAY = 0, HS_FATE_DONE = 1, HS_FATE_REFUSED = 2 } hs_fate;

typedef enum { HS_CALL_ENDED = 0, HS_CALL_RINGING = 1, HS_CALL_OPENING = 2, HS_CALL_OPEN = 3 } hs_call_state;

enum { HS_IS_LISTENING = 1, HS_IS_DEAF = 2, HS_IS_LEAVING = 4, HS_IS_MUTED = 8 };
enum { HS_NO_LEVEL = -128, HS_MOST_SOUND_PIECES = 4000 };

typedef struct {
    uint64_t uptime_ms;
    uint32_t lost_ms, revision, chime_number, press_number;
    uint8_t condition, button;
    int8_t level;
} hs_status;

typedef struct {
    uint64_t uptime_ms;
    const int16_t *samples;
    uint32_t age_ms, clip;
    uint16_t index, count;
    bool last;
} hs_piece;

typedef struct {
    hs_mode mode;
    bool paused, keeps_safety;
} hs_rule;

typedef struct {
    hs_rule rule;
    uint32_t revision, seconds_left, press_number, chime_number;
    uint8_t chime;
    bool ordered, discard;
} hs_briefing;

typedef struct {
    hs_fate fate;
    uint32_t clip, later;
    uint16_t missing;
} hs_receipt;

typedef struct {
    const uint8_t *pcm;
    uint32_t stream;
    uint16_t index, count;
    bool last;
} hs_sound_piece;

typedef struct {
    const uint8_t *text; /* Valid UTF-8 with no NUL */
    uint32_t number;
    uint16_t seconds;
    uint8_t length;
} hs_notice;

typedef struct {
    hs_call_state state; /* Never HS_CALL_OPEN, which is for the sentinel to say */
    uint32_t call;
} hs_call_order;

typedef struct {
    const uint8_t *pcm;
    uint32_t call, sequence;
} hs_talk_frame;

/* A message from the engine. Its pointers lead into the bytes that it was read from. */
typedef struct {
    hs_message_type type;
    union {
        hs_briefing briefing;
        hs_receipt receipt;
        hs_sound_piece sound;
        uint32_t hush;
        hs_notice notice;
        hs_lamps lamps;
        hs_call_order call;
        hs_talk_frame talk;
    } as;
} hs_message;

/* Returns false if the message is malformed, or of a type that a sentinel does not take. */
bool hs_read_message(hs_message *message, const uint8_t *body, size_t size);
void hs_read_samples(int16_t *samples, const uint8_t *pcm, size_t count);

/* Each returns the size that it wrote. */
size_t hs_write_status(uint8_t *body, const hs_status *status);
size_t hs_write_piece(uint8_t *body, const hs_piece *piece);
size_t hs_write_playing(uint8_t *body, hs_fate fate, uint32_t stream, uint16_t next, uint16_t held);
size_t hs_write_calling(uint8_t *body, hs_call_state state, uint32_t call);
size_t hs_write_talk(uint8_t *body, uint32_t call, uint32_t sequence, const int16_t *samples);

#endif
