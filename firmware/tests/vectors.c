/* Puts the shared vectors through the core's own sealing and messages. tests/firmware/test_vectors.py writes a request
 * a line, in which bytes are hexadecimal, and compares each line of the answer. */
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "hs_messages.h"
#include "hs_sealing.h"

static hs_greeting greeting;
static hs_session session;
static uint8_t packet[HS_LONGEST_PACKET], body[HS_LONGEST_PACKET];

static const char *word(void) {
    const char *found = strtok(NULL, " \n");
    return found ? found : "";
}

static long long number(void) { return strtoll(word(), NULL, 10); }
#define U8 ((uint8_t)number())
#define U16 ((uint16_t)number())
#define U32 ((uint32_t)number())

static size_t bytes(uint8_t *into, size_t most) {
    const char *hex = word();
    size_t size = 0;
    return sodium_hex2bin(into, most, hex, strlen(hex), NULL, &size, NULL) ? 0 : size;
}

static void print_bytes(const uint8_t *from, size_t size) {
    putchar(' ');
    for (size_t i = 0; i < size; i++) {
        printf("%02x", from[i]);
    }
}

static void print_message(size_t size) {
    hs_message message;
    if (!hs_read_message(&message, body, size)) {
        printf("ignored");
    } else if (message.type == HS_BRIEFING) {
        hs_briefing it = message.as.briefing;
        printf("Briefing %u %d %d %d %d %d %u %u %u %d", it.revision, it.ordered, it.rule.mode, it.rule.paused,
               it.rule.keeps_safety, it.discard, it.seconds_left, it.press_number, it.chime_number, it.chime);
    } else if (message.type == HS_RECEIPT) {
        hs_receipt it = message.as.receipt;
        printf("Receipt %u %d %d %u", it.clip, it.fate, it.missing, it.later);
    } else if (message.type == HS_SOUND) {
        printf("Sound %u %d %d", message.as.sound.stream, message.as.sound.index, message.as.sound.last);
        print_bytes(message.as.sound.pcm, 2U * message.as.sound.count);
    } else if (message.type == HS_HUSH) {
        printf("Hush %u", message.as.hush);
    } else if (message.type == HS_NOTICE) {
        hs_notice it = message.as.notice;
        printf("Notice %u %d %.*s", it.number, it.seconds, it.length, (const char *)it.text);
    } else if (message.type == HS_LAMPS) {
        hs_lamps it = message.as.lamps;
        printf("Lamps %d %d %d %d", it.warmth, it.joy, it.withdrawal, it.tension);
    } else if (message.type == HS_CALL) {
        printf("Call %u %d", message.as.call.call, message.as.call.state);
    } else {
        printf("Talk %u %u 0", message.as.talk.call, message.as.talk.sequence);
        print_bytes(message.as.talk.pcm, 2 * HS_FRAME_SAMPLES);
    }
}

static uint16_t read_samples(int16_t *samples) {
    size_t count = bytes(body, 2 * HS_FRAME_SAMPLES) / 2;
    hs_read_samples(samples, body, count);
    return (uint16_t)count;
}

/* The fields come in the order in which the vectors list them. */
static size_t write_message(uint8_t *into, const char *type) {
    int16_t samples[HS_FRAME_SAMPLES];
    if (!strcmp(type, "Status")) {
        hs_status it = {.uptime_ms = (uint64_t)number()};
        it.condition = U8, it.level = (int8_t)number(), it.lost_ms = U32, it.revision = U32;
        it.chime_number = U32, it.press_number = U32, it.button = U8;
        return hs_write_status(into, &it);
    }
    if (!strcmp(type, "Piece")) {
        hs_piece it = {.uptime_ms = (uint64_t)number(), .samples = samples};
        it.age_ms = U32, it.clip = U32, it.index = U16, it.last = U8, it.count = read_samples(samples);
        return hs_write_piece(into, &it);
    }
    uint32_t first = U32, second = U32;
    uint16_t third = U16;
    if (!strcmp(type, "Playing")) {
        return hs_write_playing(into, (hs_fate)second, first, third, U16);
    }
    if (!strcmp(type, "Calling")) {
        return hs_write_calling(into, (hs_call_state)second, first);
    }
    return read_samples(samples) ? hs_write_talk(into, first, second, samples) : 0;
}

static void greet(void) {
    hs_key key;
    uint8_t boot[HS_BOOT_BYTES];
    if (hs_key_parse(&key, word()) && bytes(boot, sizeof boot) && bytes(greeting.ephemeral, HS_KEY_BYTES) &&
        hs_greeting_begin(&greeting, &key, boot, U32)) {
        print_bytes(greeting.hello, sizeof greeting.hello);
    }
}

int main(void) {
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        const char *request = strtok(line, " \n");
        uint64_t counter = 0;
        if (!strcmp(request, "hello")) {
            greet();
        } else if (!strcmp(request, "welcome")) {
            if (hs_greeting_accept(&greeting, packet, bytes(packet, sizeof packet), body, &session)) {
                print_bytes(session.id, sizeof session.id);
                print_bytes(session.outward, HS_KEY_BYTES);
                print_bytes(session.inward, HS_KEY_BYTES);
            }
        } else if (!strcmp(request, "open")) {
            print_message(hs_session_open(&session, packet, bytes(packet, sizeof packet), body, &counter));
        } else if (!strcmp(request, "read")) {
            print_message(bytes(body, sizeof body));
        } else {
            print_bytes(packet, hs_session_seal(&session, packet, write_message(packet + HS_HEADER_BYTES, request)));
        }
        putchar('\n');
    }
    return 0;
}
