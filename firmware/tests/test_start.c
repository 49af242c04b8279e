#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "rig.h"

static bool publish(void *context, const uint8_t *packet, size_t size) { return context && packet && size; }
static void draw(void *context, uint8_t *bytes, size_t size) { memset(bytes, !context, size); }
static void show(void *context, const hs_state *state) { CHECK(!context && state); }

static hs_sentinel *sentinel;
static uint8_t memory[HS_SMALL_MEMORY];

static hs_config plain(const char *key) { return (hs_config){key, 0, 0, {.publish = publish, draw, show}}; }

static hs_error start(hs_config config, size_t size) {
    hs_error error = hs_start(&sentinel, memory, size, &config);
    CHECK((error == HS_OK) == (sentinel != NULL) && strlen(hs_error_text(error)));
    return error;
}

TEST(a_key_names_the_sentinel_and_its_topics) {
    CHECK(start(plain(RIG_KEY), sizeof memory) == HS_OK);
    CHECK(!strcmp(hs_id(sentinel), "0123456789ab"));
    CHECK(!strcmp(hs_topic_up(sentinel), "homesense/sentinel/0123456789ab/up"));
    CHECK(!strcmp(hs_topic_down(sentinel), "homesense/sentinel/0123456789ab/down"));
}

TEST(case_and_white_space_in_a_key_do_not_matter) {
    char key[300] = "";
    for (size_t i = 0; RIG_KEY[i]; i++) {
        key[2 * i] = (char)toupper(RIG_KEY[i]);
        key[2 * i + 1] = " \t\r\n"[i % 4];
    }
    CHECK(start(plain(key), sizeof memory) == HS_OK);
}

TEST(a_key_that_is_mistyped_cut_short_or_too_long_is_refused) {
    char key[200];
    for (size_t i = 0; RIG_KEY[i]; i++) {
        strcpy(key, RIG_KEY);
        key[i] = key[i] == 'b' ? 'c' : 'b';
        CHECK(start(plain(key), sizeof memory) == HS_BAD_KEY);
        key[i] = '\0';
        CHECK(start(plain(key), sizeof memory) == HS_BAD_KEY);
    }
    CHECK(start(plain(strcat(strcpy(key, RIG_KEY), "a")), sizeof memory) == HS_BAD_KEY);
    CHECK(start(plain(NULL), sizeof memory) == HS_BAD_KEY);
}

TEST(a_config_that_cannot_work_is_refused) {
    hs_config config = plain(RIG_KEY);
    CHECK(start(config, hs_memory_for(0) - 1) == HS_TOO_LITTLE_MEMORY);
    CHECK(hs_start(&sentinel, NULL, sizeof memory, &config) == HS_TOO_LITTLE_MEMORY);
    config.speaker_latency_ms = HS_LONGEST_SPEAKER_LATENCY_MS + 1;
    CHECK(start(config, sizeof memory) == HS_BAD_LATENCY);
    config.abilities = HS_TAKES_CALLS;
    CHECK(start(config, sizeof memory) == HS_BAD_ABILITIES);
    config.abilities = 16;
    CHECK(start(config, sizeof memory) == HS_BAD_ABILITIES);
    config.callbacks.show = NULL;
    CHECK(start(config, sizeof memory) == HS_MISSING_CALLBACK);
}

TEST(the_ring_is_as_long_as_was_asked_for) {
    const uint32_t lengths[][2] = {{0, 1500},      {2001, 2010},   {54000, 54000},
                                   {54001, 54030}, {60000, 60000}, {UINT32_MAX, 600000}};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        boot(0, 0, hs_memory_for(lengths[i][0]));
        CHECK(hs_get_health(rig.sentinel).ring_ms == lengths[i][1]);
    }
    boot(0, 0, 0);
    CHECK(hs_get_health(rig.sentinel).ring_ms == 1500);
}

TEST(optional_callbacks_may_be_left_out) {
    CHECK(start(plain(RIG_KEY), sizeof memory) == HS_OK);
    hs_connected(sentinel, true);
    hs_tick(sentinel, UINT64_MAX);
    CHECK(hs_press(sentinel, HS_BUTTON_PAUSE) && !hs_press(sentinel, (hs_button)5));
    CHECK(!strcmp(hs_light_name(hs_get_state(sentinel).light), "paused"));
}

static bool holds(const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at + size <= rig.memory_size; at++) {
        if (rig.memory[at] == *bytes && !memcmp(rig.memory + at, bytes, size)) {
            return true;
        }
    }
    return false;
}

TEST(a_pause_wipes_the_audio_from_memory) {
    listen(0);
    rig.acknowledges = false;
    remark(300);
    const uint8_t *pre_roll = nth(PIECE, 3)->body + 20, *speech = nth(PIECE, 18)->body + 20;
    CHECK(holds(pre_roll, 64) && holds(speech, 64));
    order(PAUSED, FULL);
    CHECK(!holds(pre_roll, 64) && !holds(speech, 64));
}

TEST(leaving_says_so_and_wipes_the_keys) {
    listen(SPEAKER);
    CHECK(holds(rig.up_key, 32));
    hs_leave(rig.sentinel);
    CHECK(field(last(STATUS), 1, 1) == 4 && rig.state.light == HS_LIGHT_OFFLINE);
    CHECK(!holds(rig.up_key, 32) && !holds(rig.down_key, 32));
    forget();
    hs_connected(rig.sentinel, true);
    hs_flush(rig.sentinel);
    hs_leave(rig.sentinel);
    remark(1000);
    CHECK(!rig.sent && !rig.hellos && !hs_press(rig.sentinel, HS_BUTTON_HELP));
}
