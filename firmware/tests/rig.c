/* The rig's board. */
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEP = STEP_MS * 16 };

const char RIG_KEY[] =
    "hs1-aerukz4jvmqccirdeqssmjzifevcwlbnfyxtamjsgm2dknrxha4tuoz4hu7d7d2ayww3ndzfmjfolmqu5j3hu3wjjwbj"
    "2pl3lynndotphyqtqkc7zev43uxy";
rig_state rig;
int16_t rig_played[MOST_PLAYED];
static hs_config config;

_Noreturn void fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: at %llu ms, this is not so: %s\n", file, line, (unsigned long long)rig.now, condition);
    abort();
}

static uint32_t next_noise(void) {
    rig.noise = rig.noise * 1664525 + 1013904223;
    return rig.noise >> 16;
}

static bool publish(void *context, const uint8_t *packet, size_t size) {
    CHECK(context == &rig);
    return !rig.jammed && engine_take(packet, size);
}

static void draw(void *context, uint8_t *bytes, size_t size) {
    CHECK(context == &rig);
    rig.draws++;
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)next_noise();
    }
}

static void show(void *context, const hs_state *state) { ((rig_state *)context)->state = *state; }

static bool load(void *context, uint8_t saved[HS_SAVED_BYTES]) {
    memcpy(saved, ((rig_state *)context)->saved, HS_SAVED_BYTES);
    return rig.has_saved;
}

static void save(void *context, const uint8_t saved[HS_SAVED_BYTES]) {
    memcpy(((rig_state *)context)->saved, saved, HS_SAVED_BYTES);
    rig.has_saved = true;
    rig.saves++;
}

static void notice(void *context, const char *text) {
    CHECK(strlen(text) <= HS_LONGEST_NOTICE);
    strcpy(((rig_state *)context)->notice, text);
    rig.notices++;
}

static void lamps(void *context, const hs_lamps *shown) {
    ((rig_state *)context)->lamps = *shown;
    rig.lamp_changes++;
}

void reboot(void) {
    free(rig.memory);
    rig.memory = malloc(rig.memory_size + 1);
    memset(rig.memory, 0xA5, rig.memory_size + 1);
    rig.now = rig.press_number = rig.clip = 0;
    rig.in_session = rig.owes_welcome = rig.owes_briefing = rig.owes_receipt = false;
    rig.state = (hs_state){0};
    /* Out of line on purpose, and ending where the sanitizer's red zone begins. */
    CHECK(hs_start(&rig.sentinel, rig.memory + 1, rig.memory_size, &config) == HS_OK);
    forget();
}

void boot(uint32_t abilities, uint32_t latency_ms, size_t size) {
    free(rig.memory);
    rig = (rig_state){.memory_size = size ? size : HS_SMALL_MEMORY, .loudness = HISS, .syllables = true};
    rig.welcomes = rig.briefs = rig.acknowledges = rig.answers_presses = true;
    rig.flags = ORDERED;
    rig.mode = FULL;
    rig.revision = 1;
    rig.abilities = abilities;
    config = (hs_config){RIG_KEY, abilities, latency_ms, {&rig, publish, draw, show, load, save, notice, lamps}};
    reboot();
}

void listen(uint32_t abilities) {
    boot(abilities, 0, 0);
    hs_connected(rig.sentinel, true);
    run(2000);
    CHECK(rig.state.light == HS_LIGHT_LISTENING && hs_wants_microphone(rig.sentinel));
    forget();
}

static void hear(void) {
    int16_t block[STEP];
    int loudness = rig.syllables && rig.loudness > HISS && rig.now % 500 >= 300 ? HISS : rig.loudness;
    for (size_t i = 0; i < STEP; i++) {
        block[i] = (int16_t)(((int)next_noise() - 32768) * loudness / 32768);
    }
    hs_hear(rig.sentinel, block, STEP, 0);
}

static void speak(void) {
    int16_t block[4000];
    size_t played = hs_speak(rig.sentinel, block, sizeof block / sizeof *block);
    if (rig.played + played <= MOST_PLAYED) {
        memcpy(rig_played + rig.played, block, played * sizeof *block);
        rig.played += played;
    }
    rig.played_at = played ? rig.now : rig.played_at;
}

void run(uint64_t ms) {
    for (uint64_t end = rig.now + ms; rig.now < end;) {
        rig.now += STEP_MS;
        hs_tick(rig.sentinel, rig.now);
        engine_answer();
        if (rig.loudness >= 0) {
            hear();
        }
        if (!rig.broken) {
            speak();
        }
        bool both = hs_wants_microphone(rig.sentinel) && hs_wants_speaker(rig.sentinel);
        CHECK(!both || rig.abilities & HS_FULL_DUPLEX);
        CHECK(!hs_wants_microphone(rig.sentinel) || rig.state.light >= HS_LIGHT_SAFETY_PAUSE);
    }
}

void remark(uint64_t ms) {
    run((500 - rig.now % 500) % 500);
    rig.loudness = LOUD;
    run(ms);
    rig.loudness = HISS;
    run(900);
}

void forget(void) {
    rig.sent = rig.played = 0;
    rig.hellos = rig.saves = 0;
}
