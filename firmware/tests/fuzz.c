/* libFuzzer's way in. The input is a script: bare packets, messages that the rig seals so that they get behind the
 * seal, and all else that can happen to a board. The rig checks that no audio is sent without its light. */
#include <stdlib.h>
#include <string.h>

#include "hs_messages.h"
#include "rig.h"

enum { BOARDS = 3, MOST_STEPS = 64, MOST_RUN_MS = 4000, LONGEST_BODY = HS_LONGEST_PACKET - 30 };

static const uint8_t *script, *script_end;
static bool muted, pause_pressed;

static uint8_t next(void) { return script < script_end ? *script++ : 0; }

/* Some bytes of the script, often padded, so that a short input can make a message with a frame of audio in it. They
 * are on the heap, where the sanitizer sees one byte too many. */
static uint8_t *next_bytes(size_t *size) {
    static const size_t padded[] = {8 + 2 * FRAME, 9 + 2 * FRAME, LONGEST_BODY, HS_LONGEST_PACKET + 1, 248};
    size_t given = next();
    size_t padding = next() % 16U;
    *size = padding < sizeof padded / sizeof *padded && given < padded[padding] ? padded[padding] : given;
    uint8_t *bytes = malloc(*size);
    memset(bytes, 'a', *size);
    for (size_t i = 0; i < given; i++) {
        bytes[i] = next();
    }
    return bytes;
}

static void deliver(bool sealed) {
    size_t size = 0;
    uint8_t *bytes = next_bytes(&size);
    hs_message parsed;
    int16_t samples[FRAME];
    if (!sealed) {
        hs_receive(rig.sentinel, bytes, size, false);
    } else {
        bool sound = hs_read_message(&parsed, bytes, size);
        if (sound && parsed.type == HS_SOUND) {
            hs_read_samples(samples, parsed.as.sound.pcm, parsed.as.sound.count);
        } else if (sound && parsed.type == HS_TALK_DOWN) {
            hs_read_samples(samples, parsed.as.talk.pcm, FRAME);
        }
        pause_pressed = false; /* It may be the answer. */
        tell(bytes, size);
    }
    free(bytes);
}

static void pass_time(uint64_t *left) {
    uint64_t ms = (uint64_t)hs_min(STEP_MS * next(), (int64_t)*left);
    *left -= ms;
    pause_pressed = pause_pressed && !rig.briefs;
    run(ms);
}

static void set_conditions(uint8_t bits) {
    static const int loudnesses[] = {HISS, 32767, 0, -1};
    rig.loudness = loudnesses[bits & 3];
    rig.briefs = !(bits & 4);
    rig.acknowledges = !(bits & 8);
    rig.jammed = bits & 16;
    rig.broken = bits & 32;
    hs_other_sound(rig.sentinel, bits & 64);
}

static void press(hs_button button) {
    pause_pressed = (hs_press(rig.sentinel, button) && button == HS_BUTTON_PAUSE) || pause_pressed;
}

static void step(uint64_t *left) {
    int16_t block[256];
    uint8_t action = next() % 16;
    uint8_t value = action < 4 ? 0 : next();
    switch (action) {
    case 0: deliver(false); break;
    case 1:
    case 2: deliver(true); break;
    case 3: pass_time(left); break;
    case 4: set_conditions(value); break;
    case 5: press((hs_button)(value % 6)); break;
    case 6: hs_mute(rig.sentinel, muted = value & 1); break;
    case 7: hs_connected(rig.sentinel, value & 1); break;
    case 8: rig.counter += (uint64_t)(int8_t)value; break;
    case 9: hs_tick(rig.sentinel, rig.now += (uint64_t)STEP_MS << value % 32); break;
    case 10: CHECK(hs_speak(rig.sentinel, block, value) <= value); break;
    case 11: hs_flush(rig.sentinel); break;
    case 12: call(value % 4, 1 + value / 128U); break;
    case 13: talk(1, value, 1); break;
    case 14: sound(1 + value / 128U, value % 32, value & 32, 1, FRAME); break;
    default: receipt(value % 4 / 3, 1 + value / 128U, value / 4 % 32, next()); break;
    }
    CHECK(!muted || (rig.state.light == HS_LIGHT_MUTED && !hs_wants_microphone(rig.sentinel)));
    CHECK(!pause_pressed || !hs_wants_microphone(rig.sentinel));
    CHECK(hs_get_health(rig.sentinel).waiting_ms <= hs_get_health(rig.sentinel).ring_ms + 720);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* A handshake costs more than most scripts, so each starts from a copy: still greeting, or listening. */
    static rig_state boards[BOARDS];
    static uint8_t *memories[BOARDS];
    for (size_t i = 0; i < BOARDS && !memories[i]; i++) {
        rig.memory = NULL;
        boot(i == 1 ? SPEAKER : SPEAKER | HS_FULL_DUPLEX | HS_HAS_SCREEN, 0, hs_memory_for(0));
        hs_connected(rig.sentinel, true);
        rig.welcomes = i > 0;
        run(1500);
        rig.welcomes = true;
        boards[i] = rig;
        memories[i] = memcpy(malloc(rig.memory_size + 1), rig.memory, rig.memory_size + 1);
    }
    script = data;
    script_end = data + size;
    size_t board = next() % (size_t)BOARDS;
    rig = boards[board];
    memcpy(rig.memory, memories[board], rig.memory_size + 1);
    muted = pause_pressed = false;
    uint64_t left = MOST_RUN_MS;
    for (int steps = 0; steps < MOST_STEPS && script < script_end; steps++) {
        step(&left);
    }
    return 0;
}
