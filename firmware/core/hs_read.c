/* Reads the engine's messages. Each reader is given what follows the type, and checks its size first. */
#include "hs_bytes.h"
#include "hs_messages.h"

enum { BRIEFING_BYTES = 27, RECEIPT_BYTES = 11, SOUND_BYTES = 7, HUSH_BYTES = 4, NOTICE_BYTES = 7, LAMPS_BYTES = 4 };
enum { CALL_BYTES = 5, TALK_BYTES = 8, FRAME_BYTES = 2 * HS_FRAME_SAMPLES };
enum { ORDERED = 1, PAUSED = 2, DISCARD = 4, KEEPS_SAFETY = 8, LAST = 1 };

static bool read_briefing(hs_briefing *briefing, const uint8_t *at, size_t size) {
    if (size < BRIEFING_BYTES) {
        return false;
    }
    uint8_t flags = hs_take8(&at);
    briefing->ordered = flags & ORDERED;
    briefing->discard = flags & DISCARD;
    briefing->rule.paused = flags & PAUSED;
    briefing->rule.keeps_safety = briefing->rule.paused && (flags & KEEPS_SAFETY);
    briefing->revision = hs_take32(&at);
    uint8_t mode = hs_take8(&at);
    briefing->rule.mode = mode <= HS_MODE_FULL ? (hs_mode)mode : HS_MODE_OFF; /* A later version's fails closed. */
    briefing->seconds_left = hs_take32(&at);
    at += sizeof(int64_t); /* `until` is of no use without a calendar. */
    briefing->press_number = hs_take32(&at);
    briefing->chime_number = hs_take32(&at);
    briefing->chime = hs_take8(&at);
    return true;
}

static bool read_receipt(hs_receipt *receipt, const uint8_t *at, size_t size) {
    if (size < RECEIPT_BYTES || at[0] > HS_FATE_REFUSED) {
        return false;
    }
    receipt->fate = (hs_fate)hs_take8(&at);
    receipt->clip = hs_take32(&at);
    receipt->missing = hs_take16(&at);
    receipt->later = hs_take32(&at);
    return true;
}

static bool read_sound(hs_sound_piece *sound, const uint8_t *at, size_t size) {
    if (size < SOUND_BYTES) {
        return false;
    }
    size_t bytes = size - SOUND_BYTES;
    sound->last = hs_take8(&at) & LAST;
    sound->stream = hs_take32(&at);
    sound->index = hs_take16(&at);
    sound->pcm = at;
    sound->count = (uint16_t)(bytes / 2);
    bool whole = bytes == FRAME_BYTES || (sound->last && bytes < FRAME_BYTES && bytes % 2 == 0);
    return whole && sound->stream && sound->index < HS_MOST_SOUND_PIECES;
}

/* RFC 3629: no overlong form, surrogate or broken sequence, so that no font renderer meets one. */
static bool is_text(const uint8_t *text, size_t size) {
    static const uint32_t least[] = {1, 0x80, 0x800, 0x10000};
    for (size_t at = 0; at < size;) {
        uint32_t code = text[at++];
        size_t more = (size_t)(code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
        if ((code >= 0x80 && !more) || code >= 0xF8 || more > size - at) {
            return false;
        }
        code &= more ? 0x3FU >> more : 0x7FU;
        for (size_t i = 0; i < more; i++, at++) {
            if ((text[at] & 0xC0) != 0x80) {
                return false;
            }
            code = code << 6 | (text[at] & 0x3FU);
        }
        if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
            return false;
        }
    }
    return true;
}

static bool read_notice(hs_notice *notice, const uint8_t *at, size_t size) {
    if (size < NOTICE_BYTES) {
        return false;
    }
    notice->number = hs_take32(&at);
    notice->seconds = hs_take16(&at);
    notice->length = hs_take8(&at);
    notice->text = at;
    return notice->length <= HS_LONGEST_NOTICE && notice->length <= size - NOTICE_BYTES && is_text(at, notice->length);
}

static hs_lamp lamp_of(uint8_t code) { return code <= HS_LAMP_AMBER ? (hs_lamp)code : HS_LAMP_GREY; }

static bool read_lamps(hs_lamps *lamps, const uint8_t *at, size_t size) {
    if (size < LAMPS_BYTES) {
        return false;
    }
    *lamps = (hs_lamps){lamp_of(at[0]), lamp_of(at[1]), lamp_of(at[2]), lamp_of(at[3])};
    return true;
}

static bool read_hush(uint32_t *stream, const uint8_t *at, size_t size) {
    if (size < HUSH_BYTES) {
        return false;
    }
    *stream = hs_take32(&at);
    return *stream != 0;
}

static bool read_call(hs_call_order *order, const uint8_t *at, size_t size) {
    if (size < CALL_BYTES) {
        return false;
    }
    uint8_t state = hs_take8(&at);
    order->state = state <= HS_CALL_OPENING ? (hs_call_state)state : HS_CALL_ENDED;
    order->call = hs_take32(&at);
    return order->call != 0;
}

static bool read_talk(hs_talk_frame *talk, const uint8_t *at, size_t size) {
    if (size < TALK_BYTES + FRAME_BYTES) {
        return false;
    }
    talk->call = hs_take32(&at);
    talk->sequence = hs_take32(&at);
    talk->pcm = at;
    return true;
}

bool hs_read_message(hs_message *message, const uint8_t *body, size_t size) {
    if (!size) {
        return false;
    }
    const uint8_t *rest = body + 1;
    size--;
    message->type = (hs_message_type)body[0];
    switch (body[0]) {
    case HS_BRIEFING: return read_briefing(&message->as.briefing, rest, size);
    case HS_RECEIPT: return read_receipt(&message->as.receipt, rest, size);
    case HS_SOUND: return read_sound(&message->as.sound, rest, size);
    case HS_HUSH: return read_hush(&message->as.hush, rest, size);
    case HS_NOTICE: return read_notice(&message->as.notice, rest, size);
    case HS_LAMPS: return read_lamps(&message->as.lamps, rest, size);
    case HS_CALL: return read_call(&message->as.call, rest, size);
    case HS_TALK_DOWN: return read_talk(&message->as.talk, rest, size);
    default: return false;
    }
}

void hs_read_samples(int16_t *samples, const uint8_t *pcm, size_t count) {
    for (size_t i = 0; i < count; i++, pcm += 2) {
        samples[i] = (int16_t)(((pcm[0] | pcm[1] << 8) ^ 0x8000) - 0x8000);
    }
}
